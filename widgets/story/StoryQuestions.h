#pragma once

#include "core/kata/Question.h"
#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// Whether the test will pass, for each chapter whose tests were run.
std::vector<Question> questionsOf(const Story& story, StepRange range);

/// Stands in the place of the chapter's results, and names the test that is asked about.
void paintAwaitedResult(Canvas& canvas, const QRectF& frame, const Story& story, Step step);

} // namespace katascope::story
