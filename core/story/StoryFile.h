#pragma once

#include "core/story/Story.h"

#include <nlohmann/json_fwd.hpp>

namespace katascope {
struct DocumentKind;
}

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
/// cause. An unknown key of the story, a chapter or a test is kept, with a warning.
Result<StoryReading> parseStory(std::string_view text);

/// With its keys always in the same order, and a line of code a line. Refuses a story that is past
/// the limits, since it could not be opened again.
Result<std::string> writeStory(const Story& story);

/// These two are for a story that stands in another document, which has limits of its own.
Result<StoryReading> readStory(const nlohmann::ordered_json& object);
std::string storyText(const Story& story);

const DocumentKind& storyDocument();

/// Whether it is a short path that stays inside the project.
bool canNameFile(std::string name);

Failure storyTooLarge();
Failure storyTooLong();

} // namespace katascope::story
