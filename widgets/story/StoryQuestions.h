#pragma once

#include "core/kata/Question.h"
#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// Whether the test will pass, if the chapter's tests were run. It comes before `step` of a slide.
std::optional<Question> questionOn(const Story& story, Step chapter, Step step);

/// Stands in the place of the chapter's results, and names the test that is asked about.
void paintAwaitedResult(Canvas& canvas, const QRectF& frame, const Story& story, Step step);

} // namespace katascope::story
