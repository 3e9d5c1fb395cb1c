#pragma once

#include <QPainter>

namespace katascope {

/// As drawRoundedRect, for a painter with either a brush or a pen. A large box is painted as plain
/// rectangles and four corners, which is several times faster, and leaves an outline's inside
/// untouched.
void paintRoundedBox(QPainter& painter, const QRectF& rect, double radius);

} // namespace katascope
