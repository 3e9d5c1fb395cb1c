#pragma once

#include "app/models/SlideSpec.h"
#include "app/models/practice/CommandsFile.h"

namespace katascope::practice {

/// Of the story in a practice's folder.
QString storyPathIn(const QString& folder);

/// Null if there is none yet. Its code is plain.
Result<SharedStory> readPractice(const QString& folder, const IsCancelled& isCancelled);

struct Run {
  /// As it has been saved. The run is its last chapter.
  SharedStory story;
  Warnings warnings{};
};

/// Runs the commands on a copy of the folder, and saves the run in the folder's story. Where a
/// score is still to come, the tests' results are saved first and given to `tested`.
Result<Run> runPractice(const QString& folder, const Commands& setup, const running::Plan& commands,
                        const IsCancelled& isCancelled,
                        const std::function<void(const Run&)>& tested);

/// Whether the folder's files are other than those of the last run.
bool hasChangedSince(const story::Story& practice, const QString& folder);

/// Commands that suit the folder's layout, or none.
Commands suggestedCommands(const QString& folder);

} // namespace katascope::practice
