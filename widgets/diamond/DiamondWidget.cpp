#include "widgets/diamond/DiamondWidget.h"

#include "widgets/diamond/LetterStrip.h"

#include <QMouseEvent>

namespace katascope {

DiamondWidget::DiamondWidget(QWidget* parent) : KataWidget(parent) {
  setAccessibleName(tr("Diamond"));
  // A mouse that was left on the picture must not hide what the keys go on to show.
  connect(this, &StageView::stepShown, this, [this] { pointAt({}); });
}

QRectF DiamondWidget::rowRect(int row) const {
  return rows().rectOf(row);
}

PlacedRows DiamondWidget::rows() const {
  return DiamondScene(trace_.value(), mirrors_, pointedRow_).rowsIn(pictureArea().main, scale());
}

void DiamondWidget::showTrace(const diamond::Trace& trace, std::shared_ptr<const Narrator> narrator,
                              bool mirrors) {
  trace_ = trace;
  narrator_ = std::move(narrator);
  mirrors_ = mirrors;
  pointedRow_.reset();
  showScene();
}

void DiamondWidget::mouseMoveEvent(QMouseEvent* event) {
  pointAt(rowAt(event->position()));
}

std::optional<Step> DiamondWidget::stepAt(QPointF point) const {
  const auto row = rowAt(point);
  return row ? std::optional(diamond::Trace::stepOf(*row)) : std::nullopt;
}

void DiamondWidget::leaveEvent(QEvent* /*event*/) {
  pointAt({});
}

void DiamondWidget::keyPressEvent(QKeyEvent* event) {
  if (const auto letter = letterTyped(*event)) {
    emit letterPicked(*letter);
  } else {
    KataWidget::keyPressEvent(event);
  }
}

std::optional<int> DiamondWidget::rowAt(QPointF point) const {
  if (!trace_) {
    return std::nullopt;
  }
  const PlacedRows placed = rows();
  for (int row = trace_->width() - 1; row >= 0; --row) {
    if (placed.rectOf(row).contains(point)) {
      return row;
    }
  }
  return std::nullopt;
}

void DiamondWidget::pointAt(std::optional<int> row) {
  if (std::exchange(pointedRow_, row) != row) {
    setCursor(row ? Qt::PointingHandCursor : Qt::ArrowCursor);
    showScene();
  }
}

void DiamondWidget::showScene() {
  showPicture(std::make_shared<DiamondScene>(trace_.value(), mirrors_, pointedRow_), narrator_,
              pointedRow_ ? std::optional(diamond::Trace::stepOf(*pointedRow_)) : std::nullopt);
}

} // namespace katascope
