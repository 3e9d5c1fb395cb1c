#include "app/present/sheets/Overview.h"

#include "app/slides/ThumbnailDelegate.h"

#include <QKeyEvent>

namespace katascope {

Overview::Overview(const Talk& talk) {
  talk_.reset(talk);
  setAccessibleName(tr("Overview"));
  setViewMode(IconMode);
  setMovement(Static);
  setResizeMode(Adjust);
  setUniformItemSizes(true);
  setSelectionRectVisible(false);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setStyleSheet(QStringLiteral("QListView { border: none; border-radius: 0; padding: 16px; }"));
  setItemDelegate(new ThumbnailDelegate(ThumbnailDelegate::Shape::Tile, this));
  setModel(&thumbnails_);
  connect(this, &QListView::clicked, this,
          [this](const QModelIndex& index) { emit picked(index.row()); });
}

void Overview::markSlide(int index) {
  setCurrentIndex(thumbnails_.index(std::clamp(index, 0, thumbnails_.rowCount() - 1), 0));
  scrollTo(currentIndex());
}

void Overview::takeKey(QKeyEvent& event) {
  switch (event.key()) {
  case Qt::Key_PageDown:
  case Qt::Key_Right:
  case Qt::Key_Space:
    markSlide(currentIndex().row() + 1);
    break;
  case Qt::Key_PageUp:
  case Qt::Key_Left:
    markSlide(currentIndex().row() - 1);
    break;
  case Qt::Key_Return:
  case Qt::Key_Enter:
  case Qt::Key_F5:
    emit picked(currentIndex().row());
    break;
  default:
    keyPressEvent(&event);
  }
}

void Overview::resizeEvent(QResizeEvent* event) {
  const int room = viewport()->width() - 2;
  const auto tileFor = [room](int columns) {
    return QSize(room / columns, (room / columns - 24) * 9 / 16 + 74);
  };
  // The largest tiles that show the whole talk at once, unless those would be too small to know.
  const int most = std::max(1, room / 240);
  int columns = std::min(3, most);
  while (columns < most &&
         viewport()->height() / tileFor(columns).height() * columns < thumbnails_.rowCount()) {
    ++columns;
  }
  setGridSize(tileFor(columns));
  QListView::resizeEvent(event);
}

} // namespace katascope
