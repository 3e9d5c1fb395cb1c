#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// A mark for each chapter, in a row. Those up to the current one are filled. A long story has
/// marks for the chapters near the current one, over a strip of them all.
struct Timeline {
  const Story& story;
  QRectF area;
  Moment moment{};
  /// Phases that have not yet arrived are not shown.
  bool isVeiled = false;

  /// The part of the area that belongs to a chapter. A position between two gives a slot between.
  QRectF slotAt(double place) const;
  std::optional<Step> stepAt(QPointF point) const;
  /// `other` is a chapter that the current one is being compared with.
  void paint(Canvas& canvas, std::optional<Step> other) const;

private:
  bool isLong() const;
  double position() const;
  QRectF strip() const;
};

/// Every chapter's phase, however narrow. A pass stands on the middle line, and a failure hangs
/// from it. Only the first `known` phases are shown.
void paintPhaseStrip(Canvas& canvas, const QRectF& area, const Story& story, int known);

} // namespace katascope::story
