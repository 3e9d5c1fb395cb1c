#pragma once

#include <QRectF>

namespace katascope {

inline QRectF centredAt(QPointF centre, QSizeF size) {
  return {centre - QPointF(size.width(), size.height()) / 2, size};
}

/// Cuts a band, and a gap after it, from the rest.
inline QRectF takeTop(QRectF& rest, double height, double gap = 0) {
  const QRectF taken(rest.topLeft(), QSizeF(rest.width(), height));
  rest.setTop(taken.bottom() + gap);
  return taken;
}

inline QRectF takeBottom(QRectF& rest, double height, double gap = 0) {
  const QRectF taken(rest.left(), rest.bottom() - height, rest.width(), height);
  rest.setBottom(taken.top() - gap);
  return taken;
}

/// One of several equal columns with gaps between them.
inline QRectF columnOf(const QRectF& area, int index, int count, double gap) {
  const double pitch = (area.width() + gap) / count;
  return {area.left() + index * pitch, area.top(), pitch - gap, area.height()};
}

inline QRectF rowOf(const QRectF& area, int index, int count, double gap) {
  const double pitch = (area.height() + gap) / count;
  return {area.left(), area.top() + index * pitch, area.width(), pitch - gap};
}

inline QRectF inset(const QRectF& rect, double margin) {
  return rect.adjusted(margin, margin, -margin, -margin);
}

} // namespace katascope
