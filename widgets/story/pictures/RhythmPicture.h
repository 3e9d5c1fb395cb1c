#pragma once

#include "core/story/Story.h"
#include "core/story/review/Rhythm.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// A column for each chapter: its light, minutes, lines changed, tests, score and mistakes caught.
/// largest step, the longest red and the tests that never failed, each with its mark in the chart.
struct RhythmPicture {
  const Story& story;
  const Rhythm& rhythm;
  QRectF area;

  std::optional<Step> stepAt(QPointF point, const Scale& scale) const;
  void paint(Canvas& canvas, double fraction) const;
};

} // namespace katascope::story
