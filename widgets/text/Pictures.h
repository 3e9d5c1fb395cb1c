#pragma once

#include "widgets/stage/Canvas.h"

#include <QImage>

namespace katascope {

/// On a plate, if it would be lost on the stage.
void paintImage(Canvas& canvas, const QRectF& rect, const QImage& image);

} // namespace katascope
