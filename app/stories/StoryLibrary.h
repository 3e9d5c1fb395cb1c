#pragma once

#include "app/running/projects/Project.h"
#include "app/stories/StorySpec.h"
#include "core/kata/InputSource.h"
#include "core/story/Story.h"

#include <QStringList>

// The stories that ship, and users' own. Safe on any thread.
namespace katascope {

/// Of the stories in resources/stories, by the alphabet.
QStringList storyNames();

/// The name as the library spells it. A refusal lists the stories.
Result<QString> findStoryName(const QString& name);

/// Refuses a name that the library lacks.
Result<SharedStory> storyOf(const StorySpec& spec);

/// Whether the name ends in .story.
bool isStoryFile(const QString& path);

struct OpenedStory {
  StorySpec spec;
  Warnings warnings{};
};

enum class Colouring : bool { Plain, Coloured };

/// Colours the code that is still plain, or only what these steps show. May take seconds.
void colourStory(story::Story& story, const IsCancelled& isCancelled,
                 std::optional<StepRange> steps = {});

/// Every file as it stands after the chapter, ready for a copy.
running::Project projectAt(const story::Story& story, Step step);

/// Without its hidden files, its commands, its date, and the output that no slide shows.
SharedStory shownPartOf(const SharedStory& whole);

/// A name in the library, or the path of a story file. A refusal names the file. May take seconds.
Result<OpenedStory> openStory(const QString& nameOrPath, Colouring colouring,
                              const IsCancelled& isCancelled = {});

} // namespace katascope
