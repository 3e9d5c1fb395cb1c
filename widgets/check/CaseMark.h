#pragma once

#include "widgets/stage/Canvas.h"

#include <optional>

namespace katascope {

constexpr int caseMarkSize = 18;
constexpr int caseMarkPitch = 21;

/// A green tile with a tick, a red one with a cross, or an empty one for what has not been run.
void paintCaseMark(Canvas& canvas, const QRectF& tile, std::optional<bool> passed);

} // namespace katascope
