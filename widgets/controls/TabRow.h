#pragma once

#include <QButtonGroup>
#include <QFrame>

namespace katascope {

/// Buttons in a row, of which one is chosen.
class TabRow : public QFrame {
  Q_OBJECT

public:
  explicit TabRow(const QStringList& titles, QWidget* parent = nullptr);

public slots:
  void setCurrent(int index);

signals:
  void chosen(int index);

private:
  QButtonGroup group_;
};

} // namespace katascope
