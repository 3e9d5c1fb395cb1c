#pragma once

#include "widgets/dojo/BoardSlide.h"
#include "widgets/stage/StageView.h"

namespace katascope::story {

/// A board that answers the mouse and the keys. The arrows select a light, and the wheel scrolls.
class BoardWidget : public StageView {
  Q_OBJECT

public:
  explicit BoardWidget(QWidget* parent = nullptr);

  const BoardView& view() const { return view_; }
  /// In the widget's coordinates.
  QPointF pointOf(DojoPlace place) const;

  /// The lights that are singled out stay with their pairs, wherever those now stand.
  void setContent(BoardSlide::Content content);
  /// It scrolls into view.
  void select(std::optional<DojoPlace> place);
  void pin(std::optional<DojoPlace> place);
  void scrollTo(int top);

signals:
  /// By a click, or by Return.
  void opened();
  void viewChanged();

protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  std::optional<DojoPlace> placeAt(QPointF point) const;
  /// Nothing for a key that moves nothing.
  std::optional<DojoPlace> placeAfter(int key) const;

  BoardSlide::Content content_;
  BoardView view_;
  int wheelAngle_ = 0;
};

} // namespace katascope::story
