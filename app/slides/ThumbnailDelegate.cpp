#include "app/slides/ThumbnailDelegate.h"

#include "app/slides/Thumbnails.h"
#include "widgets/stage/Canvas.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/WindowStyle.h"

#include <QListView>

namespace katascope {
namespace {

constexpr QSize rowPicture(80, 45);

void paintThumbnail(Canvas& canvas, const QRect& place, const QImage& image) {
  if (image.isNull()) {
    canvas.box(place, canvas.theme().panel, 0);
  } else {
    canvas.painter().drawImage(place,
                               image.scaled(place.size() * canvas.deviceScale(),
                                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  }
  canvas.outline(inset(place, -0.5), canvas.theme().outline, 0, 1);
}

} // namespace

ThumbnailDelegate::ThumbnailDelegate(Shape shape, QObject* parent)
    : QAbstractItemDelegate(parent), shape_(shape) {}

QSize ThumbnailDelegate::sizeHint(const QStyleOptionViewItem& option,
                                  const QModelIndex& /*index*/) const {
  if (shape_ == Shape::Row) {
    return rowPicture + QSize(40, 12);
  }
  return dynamic_cast<const QListView&>(*option.widget).gridSize();
}

void ThumbnailDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const {
  const Theme& theme = windowTheme();
  const bool isRow = shape_ == Shape::Row;
  const bool selected = option.state.testFlag(QStyle::State_Selected);
  const int margin = isRow ? 6 : 12;
  const QRect inner = option.rect.adjusted(margin, margin, -margin, -margin);
  const QRect picture(inner.topLeft(),
                      isRow ? rowPicture : QSize(inner.width(), inner.width() * 9 / 16));
  const QRectF words = isRow ? inner.adjusted(picture.width() + 8, 2, 0, -2)
                             : inner.adjusted(0, picture.height() + 6, 0, 0);
  painter->save();
  Canvas canvas(*painter, theme, Scale(option.rect.size()));
  if (selected) {
    canvas.box(inset(option.rect, 1), theme.done, 7);
  }
  paintThumbnail(canvas, picture, index.data(Qt::DecorationRole).value<QImage>());

  const auto line = [&](int number, const QString& text, const QColor& colour, double size) {
    const double height = words.height() / 2;
    const TextStyle style{
        .colour = selected ? theme.onDone : colour, .size = size, .align = atLeft};
    canvas.text(
        {words.left(), words.top() + number * height, words.width(), height},
        QFontMetricsF(fontOf(Face::Sans, size)).elidedText(text, Qt::ElideRight, words.width()),
        style);
  };
  const QString problem = index.data(Thumbnails::ProblemRole).toString();
  const QString detail =
      problem.isEmpty() ? index.data(Thumbnails::DetailRole).toString() : problem;
  line(0, index.data().toString(), theme.text, isRow ? 13 : 17);
  line(1, QString::number(index.row() + 1) + QStringLiteral(" · ") + detail,
       problem.isEmpty() ? theme.muted : theme.bad, isRow ? 12 : 14);
  painter->restore();
}

} // namespace katascope
