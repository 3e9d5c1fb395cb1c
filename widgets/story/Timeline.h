#pragma once

#include "widgets/story/Drawing.h"

namespace katascope::story {

/// A mark for each chapter, in a row. Those up to the current one are filled.
struct Timeline {
  const Story& story;
  QRectF area;

  /// The part of the area that belongs to a chapter. A position between two gives a slot between.
  QRectF slotAt(double position) const;
  std::optional<Step> stepAt(QPointF point) const;
  /// `other` is a chapter that the current one is being compared with.
  void paint(Canvas& canvas, Moment moment, std::optional<Step> other) const;
};

} // namespace katascope::story
