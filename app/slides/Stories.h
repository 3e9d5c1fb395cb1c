#pragma once

#include "app/katas/Kata.h"
#include "app/slides/BuiltSlide.h"
#include "app/stories/StoryLibrary.h"
#include "core/story/ChapterView.h"
#include "widgets/story/pictures/OutcomePicture.h"

namespace katascope {

/// Null for a story that has no kata, or one that this version lacks.
const Kata* kataOf(const story::Story& story);

/// Those of its reading, and one if it names a kata that this version lacks.
Warnings warningsOf(const OpenedStory& story);

/// The library's names, in the order of their katas, and then of their roads.
QStringList storiesByKata();

/// A story of the library for each road to this story's kata, with this one in its road's place.
/// None, unless that makes two that have scores.
std::vector<StorySpec> roadsBeside(const StorySpec& spec);

/// Its kata's pictures of its tests, if it has a kata.
story::ComparisonScenes comparisonScenesOf(const story::Story& story);

/// Null unless its kata has any.
const story::Exhibits* exhibitsOf(const story::Story& story);

Result<BuiltSlide> buildStorySlide(const StorySpec& spec, std::optional<StepRange> range,
                                   const StoryView& view = {});

/// What a reader has on the stage, as a slide keeps it. `input` is that of Try it.
StoryView viewOf(const story::Story& story, const story::ChapterView& chapterView,
                 const std::string& input);

/// The other way round, at this chapter. Refuses what the story does not have.
Result<story::ChapterView> chapterViewOf(const story::Story& story, Step step,
                                         const StoryView& view);

/// Refuses a chapter that has not been challenged.
Result<BuiltSlide> buildChallengeSlide(const ChallengeSpec& spec, const SlideSpec& whole);

QString notesOf(const story::Story& story, Step step);

/// What a presenter reads at this step: a question's answer, the slide's notes, and for a story
/// the chapter's too.
QString notesAt(const SlideSpec& spec, const Slide& slide, Step step);

} // namespace katascope
