#pragma once

#include "app/background/Job.h"
#include "app/running/git/Checkout.h"
#include "app/running/runners/Suggestions.h"

namespace katascope::record {

/// A story whose chapters have yet to be run, and the files to run them with.
struct History {
  story::Story story;
  /// These two are safe on any thread, for as long as the job that read the history lasts.
  std::function<Result<running::Checkout>(Step)> checkoutAt;
  /// As it was just before the chapter, which is not the first.
  std::function<Result<running::Checkout>(Step)> checkoutBefore;
  /// The project's folder that the story is of: empty, or with a slash at its end.
  std::string folder{};
  Warnings warnings{};
  /// The top of the repository's working tree, if it has one.
  QString workingTree{};
};

struct HistoryChoice {
  /// A repository, or a story file.
  QString source;
  /// Empty for HEAD.
  QString revision{};
  /// A folder of the repository. Empty for all of it.
  QString path{};
};

enum class Extent : bool { Whole, NewestOnly };

/// A commit that changes no shown file makes no chapter. `report` is told the share done.
Result<History> readHistory(const HistoryChoice& choice, Extent extent, Job& job,
                            const std::function<void(double)>& report = {});

/// For the files of its last chapter.
std::vector<running::Suggestion> suggestionsFor(const History& history);

/// Adds to the refusal of a story that is past a limit.
Diagnostic withAdviceOnSize(const Diagnostic& tooLarge);

} // namespace katascope::record
