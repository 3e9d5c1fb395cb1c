#include "widgets/dojo/BoardWidget.h"

#include <QMouseEvent>

namespace katascope::story {

BoardWidget::BoardWidget(QWidget* parent)
    : StageView(parent), content_{std::make_shared<const Dojo>()} {
  setAccessibleName(tr("Board"));
  setMouseTracking(true);
}

void BoardWidget::setContent(BoardSlide::Content content) {
  const auto follow = [&](std::optional<DojoPlace> place) -> std::optional<DojoPlace> {
    const Dojo& now = *content.dojo;
    for (int offset = 0; place && offset < now.rowCount(); ++offset) {
      if (const int row = (place->row + offset) % now.rowCount();
          now.at(row).who == content_.dojo->at(place->row).who) {
        return DojoPlace{row, now.at(row).story->chapterOf(place->chapter)};
      }
    }
    return std::nullopt;
  };
  view_ = {view_.top, follow(view_.selected), follow(view_.pinned)};
  content_ = std::move(content);
  scrollTo(view_.top);
}

void BoardWidget::select(std::optional<DojoPlace> place) {
  view_.selected = place;
  scrollTo(place ? std::clamp(view_.top, place->row + 1 - BoardView::mostRows, place->row)
                 : view_.top);
}

void BoardWidget::pin(std::optional<DojoPlace> place) {
  view_.pinned = place;
  scrollTo(view_.top);
}

void BoardWidget::scrollTo(int top) {
  view_.top = std::max(0, std::min(top, content_.dojo->rowCount() - BoardView::mostRows));
  setSlide(std::make_shared<BoardSlide>(content_, view_));
  emit viewChanged();
}

QPointF BoardWidget::pointOf(DojoPlace place) const {
  return BoardSlide(content_, view_).rowsIn(size(), {}).pointOf(place, Scale(size()));
}

std::optional<DojoPlace> BoardWidget::placeAt(QPointF point) const {
  return content_.showsScores
             ? std::nullopt
             : BoardSlide(content_, view_).rowsIn(size(), {}).placeAt(point, Scale(size()));
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) {
    return;
  }
  const auto place = placeAt(event->position());
  if (place && event->modifiers().testFlag(Qt::ShiftModifier) && !view_.pinned) {
    pin(view_.selected.value_or(*place));
  }
  select(place);
  if (place && place != view_.pinned) {
    emit opened();
  }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
  setCursor(placeAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void BoardWidget::wheelEvent(QWheelEvent* event) {
  wheelAngle_ -= event->angleDelta().y();
  scrollTo(view_.top + wheelAngle_ / QWheelEvent::DefaultDeltasPerStep);
  wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
}

std::optional<DojoPlace> BoardWidget::placeAfter(int key) const {
  const Dojo& dojo = *content_.dojo;
  const std::map<int, QPoint> ways{{Qt::Key_Left, {-1, 0}},
                                   {Qt::Key_Right, {1, 0}},
                                   {Qt::Key_Home, {-dojo.mostChapters(), 0}},
                                   {Qt::Key_End, {dojo.mostChapters(), 0}},
                                   {Qt::Key_Up, {0, -1}},
                                   {Qt::Key_Down, {0, 1}},
                                   {Qt::Key_PageUp, {0, -BoardView::mostRows}},
                                   {Qt::Key_PageDown, {0, BoardView::mostRows}}};
  if (!ways.contains(key) || dojo.rowCount() == 0) {
    return std::nullopt;
  }
  if (!view_.selected) {
    return DojoPlace{view_.top};
  }
  const QPoint way = ways.at(key);
  const auto [row, chapter] = *view_.selected;
  if (way.y() != 0) {
    return dojo.nearest(std::clamp(row + way.y(), 0, dojo.rowCount() - 1),
                        dojo.shareOf({row, chapter}));
  }
  return DojoPlace{row, dojo.at(row).story->chapterOf(Step(std::max(0, chapter.index + way.x())))};
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
  if (const auto place = placeAfter(event->key())) {
    select(place);
  } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && view_.selected) {
    emit opened();
  } else {
    StageView::keyPressEvent(event);
  }
}

} // namespace katascope::story
