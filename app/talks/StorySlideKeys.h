#pragma once

#include "app/talks/TalkStories.h"
#include "core/kata/json/JsonFields.h"

// The keys of those slides of a talk file that show stories.
namespace katascope {

/// Finds a story by the name that a slide gives: in the talk, or else in the library.
using StoryFinder = std::function<Result<StorySpec>(const QString& name)>;

/// A slide that has the key "story". A fault goes to the fields.
SlideSpec readStorySlide(JsonFields& fields, const StoryFinder& findStory, int format);
/// One that has the key "dojo".
SlideSpec readBoardSlide(JsonFields& fields, const StoryFinder& findStory);

/// The keys of a story's slide, a challenge or a board, but for the range.
void addStoryKeys(Json& object, const SlideSpec& spec, const NamedStories& names);

} // namespace katascope
