#pragma once

#include "core/story/Story.h"

namespace katascope::story {

constexpr int storyFormat = 1;
constexpr std::size_t maxStoryBytes = std::size_t{64} << 20;
constexpr std::size_t maxChapters = 2000;
constexpr std::size_t maxShownFileBytes = std::size_t{256} << 10;

struct StoryReading {
  Story story;
  Warnings warnings{};
};

/// Reads a story file's text; docs/stories.md has the format. A refusal names the chapter and the
/// cause. A key that this version does not know is kept, with a warning.
Result<StoryReading> parseStory(std::string_view text);

/// With its keys always in the same order, and a line of code a line.
std::string writeStory(const Story& story);

Failure storyTooLarge();

} // namespace katascope::story
