#pragma once

#include "core/kata/Step.h"
#include "widgets/stage/Canvas.h"

#include <QString>

namespace katascope {

/// A picture that is a function of its trace, the moment, the theme and the size.
///
/// It keeps nothing from frame to frame but caches, so frames may be painted in any order. One
/// thread paints a scene at a time: work on another thread builds its own.
class Scene {
public:
  virtual ~Scene() = default;

  virtual void paint(Canvas& canvas, const QRectF& area, Moment moment) const = 0;
  /// What that picture holds, for someone who cannot see it. It tells no more than the picture
  /// does.
  virtual QString describe(Moment /*moment*/) const { return {}; }
};

} // namespace katascope
