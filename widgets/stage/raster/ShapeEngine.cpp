#include "widgets/stage/raster/ShapeEngine.h"

namespace katascope {

void ShapeEngine::drawPath(const QPainterPath& path) {
  drawShape(path, painter()->brush());
}

void ShapeEngine::drawEllipse(const QRectF& rect) {
  QPainterPath path;
  path.addRoundedRect(rect, rect.width() / 2, rect.height() / 2);
  drawPath(path);
}

void ShapeEngine::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) {
  QPainterPath path;
  path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
  path.addPolygon(QList<QPointF>(points, points + count));
  if (mode != PolylineMode) {
    path.closeSubpath();
  }
  drawShape(path, mode == PolylineMode ? Qt::NoBrush : painter()->brush());
}

void ShapeEngine::drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& part) {
  drawImage(target, pixmap.toImage(), part);
}

} // namespace katascope
