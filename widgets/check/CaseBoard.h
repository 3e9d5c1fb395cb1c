#pragma once

#include "widgets/check/BoardLayout.h"

#include <QWidget>

namespace katascope {

class Canvas;

/// A check's cases by group, filling in as they are run. A click or an arrow key picks one.
class CaseBoard : public QWidget {
  Q_OBJECT

public:
  explicit CaseBoard(QWidget* parent = nullptr);

  QRectF rectOf(std::size_t index) const { return layoutNow().rectOf(index); }
  int heightForWidth(int width) const override;

public slots:
  void showReport(std::shared_ptr<const katascope::check::Report> report,
                  std::optional<std::size_t> picked);

signals:
  void casePicked(std::size_t index);

protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  BoardLayout layoutNow() const { return {*report_, static_cast<double>(width())}; }
  void paintBar(Canvas& canvas, const BoardLayout& layout, std::size_t group) const;
  QString describeCase(std::size_t index) const;
  /// The next case that way, or with `failure` the next that failed. It goes round at the ends.
  std::size_t stepped(int direction, bool failure) const;

  std::shared_ptr<const check::Report> report_ = std::make_shared<const check::Report>();
  std::optional<std::size_t> picked_;
};

} // namespace katascope
