#pragma once

#include "app/katas/Kata.h"
#include "app/models/story/StoryLibrary.h"
#include "app/slides/BuiltSlide.h"
#include "widgets/story/OutcomePicture.h"

namespace katascope {

/// Null for a story that has no kata, or one that this version lacks.
const Kata* kataOf(const story::Story& story);

/// Those of its reading, and one if it names a kata that this version lacks.
Warnings warningsOf(const OpenedStory& story);

/// The library's names, in the order of their katas.
QStringList storiesByKata();

/// Its kata's pictures of its tests, if it has a kata.
story::ComparisonScenes comparisonScenesOf(const story::Story& story);

/// Null unless its kata has any.
const story::Exhibits* exhibitsOf(const story::Story& story);

Result<BuiltSlide> buildStorySlide(const StorySpec& spec, std::optional<StepRange> range);

/// What a presenter reads at this step: the slide's notes, and for a story the chapter's too.
QString notesAt(const SlideSpec& spec, Step step);

} // namespace katascope
