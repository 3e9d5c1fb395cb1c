#pragma once

#include "app/katas/BuiltSlide.h"
#include "app/katas/Kata.h"
#include "core/kata/story/Story.h"

namespace katascope {

/// The kata that has a story of this name. A refusal lists the stories.
Result<const Kata*> findStory(const QString& name);

/// The range, or every chapter where there is none. It counts nothing, so it is quick.
Result<StepRange> checkedChapters(const StorySpec& spec, std::optional<StepRange> range);

/// Counts every score that the range shows, so it may take seconds.
Result<BuiltSlide> buildStorySlide(const StorySpec& spec, std::optional<StepRange> range, Job& job);

/// What a presenter reads at this step: the slide's notes, and for a story the chapter's too.
QString notesAt(const SlideSpec& spec, Step step);

} // namespace katascope
