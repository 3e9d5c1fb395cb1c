#pragma once

#include <QPainter>

namespace katascope {

/// Qt keeps no glyphs of 64 device pixels or more. It fills such a line as one outline instead,
/// which took half of every frame at 4K. Returns whether that would happen to these words, and
/// paintLargeText() can take them.
bool isLargeText(const QPainter& painter, const QString& words);

/// Paints with the painter's font and pen, from glyph images that are kept for each thread. The
/// words wrap at the box's width, and start at its top.
void paintLargeText(QPainter& painter, const QRectF& box, const QString& words,
                    Qt::Alignment align);

/// As QPainter::drawText() at a point, but quick for large or fading text too.
void paintTextLine(QPainter& painter, QPointF baseline, const QString& words);

} // namespace katascope
