#pragma once

#include "widgets/stage/Slide.h"

namespace katascope {

/// Paints a frame as an export of this size has it, from the painter's origin. A size that is too
/// small to lay a slide out in gets a larger slide, scaled down.
void paintExported(const Frame& frame, QPainter& painter, QSize size);

/// The same on every screen.
QImage exportedImage(const Frame& frame, QSize size);

} // namespace katascope
