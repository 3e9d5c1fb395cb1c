#pragma once

#include <QWidget>

#include <vector>

namespace katascope {

/// The latest checks from left to right, each a green tick or a red cross.
class RunStrip : public QWidget {
  Q_OBJECT

public:
  explicit RunStrip(QWidget* parent = nullptr);

  const std::vector<bool>& runs() const { return runs_; }

public slots:
  void addRun(bool passed);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  std::vector<bool> runs_;
};

} // namespace katascope
