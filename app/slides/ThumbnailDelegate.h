#pragma once

#include <QAbstractItemDelegate>

namespace katascope {

/// Paints the rows of Thumbnails.
class ThumbnailDelegate : public QAbstractItemDelegate {
  Q_OBJECT

public:
  /// The words stand beside a small thumbnail, or below a large one.
  enum class Shape { Row, Tile };

  ThumbnailDelegate(Shape shape, QObject* parent);

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override;
  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
  Shape shape_;
};

} // namespace katascope
