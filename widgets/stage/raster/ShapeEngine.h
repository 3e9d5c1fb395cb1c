#pragma once

#include <QPaintEngine>
#include <QPainterPath>

namespace katascope {

/// The base of an engine that notes what is painted. Every kind of shape reaches it as a path.
class ShapeEngine : public QPaintEngine {
public:
  ShapeEngine() : QPaintEngine(AllFeatures) {}

  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  /// The painter is asked for its state when something is drawn.
  void updateState(const QPaintEngineState& /*state*/) override {}

  void drawPath(const QPainterPath& path) override;
  using QPaintEngine::drawEllipse;
  void drawEllipse(const QRectF& rect) override;
  using QPaintEngine::drawPolygon;
  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;
  void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& part) override;

protected:
  /// With the painter's pen.
  virtual void drawShape(const QPainterPath& path, const QBrush& brush) = 0;
};

} // namespace katascope
