#include "widgets/ask/AskView.h"

#include "widgets/ask/AskingSlide.h"

#include <QMouseEvent>

namespace katascope {

AskView::AskView(QWidget* parent) : StageView(parent) {
  setAccessibleName(tr("Question"));
  setMouseTracking(true);
}

std::optional<Guess> AskView::guessAt(QPointF point) const {
  const auto* asking = dynamic_cast<const AskingSlide*>(slide().get());
  return asking ? asking->guessAt(point, size(), moment().step) : std::nullopt;
}

void AskView::mouseMoveEvent(QMouseEvent* event) {
  setCursor(guessAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void AskView::mousePressEvent(QMouseEvent* event) {
  if (const auto guess = guessAt(event->position()); guess && event->button() == Qt::LeftButton) {
    emit guessed(*guess);
  }
}

} // namespace katascope
