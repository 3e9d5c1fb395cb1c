#pragma once

#include "app/running/Trial.h"
#include "app/running/challenge/Challenging.h"
#include "app/running/challenge/Examination.h"
#include "app/running/projects/Copy.h"
#include "app/running/projects/Folder.h"
#include "app/stories/practice/CommandsFile.h"
#include "app/stories/practice/PracticeFile.h"

#include <QDateTime>

#include <mutex>

namespace katascope::practice {

/// The practice as a run has left it.
struct Progress {
  /// As it has been saved. The run is its last chapter.
  SharedStory story;
  Warnings warnings{};
};

/// A folder that is practised in, with the copy where its commands run. Safe on any thread: a call
/// waits for the one before it.
class Practice {
public:
  struct Opening {
    /// Null if there has been no run.
    SharedStory story;
    /// The folder's files are other than those of the last run.
    bool isOutOfDate = false;
    /// For a folder that has no commands: those that suit its layout, if any do.
    Commands suggested{};
  };

  explicit Practice(const QString& folder)
      : folder_(folder), file_(folder), copy_(folder, running::Copy::Use::Practice),
        bench_(folder) {}

  /// Runs nothing of the project's.
  Result<Opening> open(const IsCancelled& isCancelled);

  /// Runs the commands, and saves the run in the folder's story. Where more is still to come,
  /// the results so far are saved first and given to `tested`.
  Result<Progress> run(const running::Plan& plan, const IsCancelled& isCancelled,
                       const std::function<void(const Progress&)>& tested);

  /// Keeps the result with the chapter of the files as they are, which is run first if it is new.
  Result<Progress> challenge(const running::Plan& plan, const IsCancelled& isCancelled,
                             const running::ChallengeProgress& progress);

  /// Calls `work` in a copy of the folder as it is now, once that is built.
  Result<void> inBuiltCopy(const Commands& commands, const IsCancelled& isCancelled,
                           const std::function<Result<void>(const running::Shell&)>& work);

private:
  /// What a story may hold of the folder.
  struct Sources {
    story::FileChanges files;
    story::FileNames executable;
    story::FileNames ignored;
    Warnings warnings;
  };
  struct KnownCode {
    std::uint64_t size = 0;
    std::int64_t touched = 0;
    story::SharedCode code{};
  };

  Sources sourcesIn(const running::FolderFiles& files, const std::filesystem::path& root,
                    const IsCancelled& isCancelled);
  /// Marks the tests that disagree with the kata, and draws those that fail.
  void examine(story::Results& results, const running::ChallengedProject& project,
               const IsCancelled& isCancelled);
  story::Story withRun(const SharedStory& before, const Commands& commands, const Sources& sources,
                       story::Results results, const QDateTime& saved) const;

  QString folder_;
  std::recursive_mutex mutex_;
  PracticeFile file_;
  running::Copy copy_;
  running::Workbench bench_;
  /// How the tests fared against the right solution, and their text at the time.
  std::optional<running::Examined> examined_;
  std::string examinedTests_;
  std::map<std::string, KnownCode> known_;
  /// Of the sources that the copy holds a build of, if it does.
  std::string built_;
};

} // namespace katascope::practice
