#include "app/window/talk/SlideList.h"

#include "app/slides/ThumbnailDelegate.h"
#include "app/slides/Thumbnails.h"
#include "widgets/stage/Canvas.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/WindowStyle.h"

#include <QMouseEvent>

namespace katascope {

SlideList::SlideList(Thumbnails& thumbnails) {
  setAccessibleName(tr("Slides"));
  setUniformItemSizes(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
  setContextMenuPolicy(Qt::ActionsContextMenu);
  setItemDelegate(new ThumbnailDelegate(ThumbnailDelegate::Shape::Row, this));
  setModel(&thumbnails);
}

void SlideList::mousePressEvent(QMouseEvent* event) {
  const QModelIndex pressed = indexAt(event->pos());
  if (pressed.isValid()) {
    QListView::mousePressEvent(event);
  }
  gap_.reset();
  dragged_ = pressed.isValid() && event->button() == Qt::LeftButton ? std::optional(pressed.row())
                                                                    : std::nullopt;
}

void SlideList::mouseMoveEvent(QMouseEvent* event) {
  if (!dragged_ || !event->buttons().testFlag(Qt::LeftButton)) {
    return;
  }
  const QRect first = visualRect(model()->index(0, 0));
  const int gap = std::clamp(qRound((event->position().y() - first.top()) / first.height()), 0,
                             model()->rowCount());
  gap_ = gap == *dragged_ || gap == *dragged_ + 1 ? std::nullopt : std::optional(gap);
  if (!viewport()->rect().contains(QPoint(0, event->pos().y()))) {
    scrollTo(model()->index(std::min(gap, model()->rowCount() - 1), 0));
  }
  viewport()->update();
}

void SlideList::mouseReleaseEvent(QMouseEvent* event) {
  const auto from = std::exchange(dragged_, std::nullopt);
  if (const auto gap = std::exchange(gap_, std::nullopt); gap && from) {
    emit moveRequested(*from, *gap > *from ? *gap - 1 : *gap);
    viewport()->update();
  } else {
    QListView::mouseReleaseEvent(event);
  }
}

void SlideList::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape && gap_) {
    dragged_.reset();
    gap_.reset();
    viewport()->update();
  } else {
    QListView::keyPressEvent(event);
  }
}

void SlideList::paintEvent(QPaintEvent* event) {
  QListView::paintEvent(event);
  QPainter painter(viewport());
  Canvas canvas(painter, windowTheme(), Scale(size()));
  if (model()->rowCount() == 0) {
    canvas.text(inset(viewport()->rect(), 12),
                tr("No slides yet.\n\nPut something on the stage, then press “Add to talk”."),
                {.colour = windowTheme().muted, .size = 14, .overflow = Overflow::Wrap});
  } else if (gap_) {
    const QRect first = visualRect(model()->index(0, 0));
    const double y = std::max(0.0, first.top() + *gap_ * first.height() - 1.5);
    canvas.box({0, y, static_cast<double>(first.width()), 3}, windowTheme().nowText, 1.5);
  }
}

} // namespace katascope
