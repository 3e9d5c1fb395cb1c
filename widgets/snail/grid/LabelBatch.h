#pragma once

#include "widgets/stage/Canvas.h"

#include <QRawFont>

#include <array>
#include <string_view>

namespace katascope::snail {

/// Many short labels of one size and colour, drawn in a single call. Laying each out as text
/// would take most of a frame.
class LabelBatch {
public:
  explicit LabelBatch(double size);

  /// False if it is not plain ASCII, or is wider than `room`: such a label needs Canvas::text().
  bool add(std::string_view label, QPointF centre, double room);
  /// Draws what was added, and forgets it.
  void flush(Canvas& canvas, const QColor& colour);

private:
  QRawFont font_;
  std::array<quint32, 128> glyphOf_{};
  double advance_ = 0;
  double capHeight_ = 0;
  QList<quint32> glyphs_;
  QList<QPointF> positions_;
};

} // namespace katascope::snail
