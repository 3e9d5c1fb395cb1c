#pragma once

#include "core/kata/Diagnostic.h"
#include "widgets/stage/Slide.h"

namespace katascope {

/// Paints a frame as an export of this size has it, from the painter's origin. A size that is too
/// small to lay a slide out in gets a larger slide, scaled down.
void paintExported(const Frame& frame, QPainter& painter, QSize size, TextLog* log = nullptr);
/// By how much it is scaled down. The log is of the larger slide.
double shrinkFor(QSize size);

/// The same on every screen.
QImage exportedImage(const Frame& frame, QSize size, TextLog* log = nullptr);
Result<QByteArray> exportedPng(const Frame& frame, QSize size, TextLog* log = nullptr);

} // namespace katascope
