#pragma once

#include "app/background/Background.h"
#include "app/files/SaveWatcher.h"
#include "app/models/practice/Plans.h"
#include "app/models/trace/Subjects.h"
#include "app/stories/practice/Practice.h"

namespace katascope::practice {

/// Watches a folder, runs its commands at each save, and holds the story of those runs.
class PracticeModel : public QObject {
  Q_OBJECT

public:
  /// A window asks before it runs commands, and colours code. Typing `watch` is consent enough.
  enum class Host : bool { Window, CommandLine };
  enum class State { Closed, Opening, Unapproved, Watching, Testing, Scoring, Challenging };
  enum class FirstRun : bool { AtOnce, AtNextSave };

  PracticeModel(KataFinder findKata, Host host, QObject* parent = nullptr);

  State state() const { return state_; }
  bool isRunning() const {
    return state_ == State::Testing || state_ == State::Scoring || state_ == State::Challenging;
  }
  const QString& folder() const { return folder_; }
  /// As last read. For a folder that has none, a suggestion.
  const Commands& commands() const { return commands_; }
  /// Null until there has been a run.
  const SharedStory& story() const { return story_; }
  /// The story's last run may not be of the files as they are.
  bool isOutOfDate() const { return isOutOfDate_; }
  /// Why the last run did not take place, if it did not.
  const std::optional<Diagnostic>& problem() const { return problem_; }
  Warnings warnings() const;
  /// As testOf() gives it.
  std::optional<std::string> testOf(const std::string& input) const;

  /// The same, and no later one gets its name.
  std::optional<std::string> takeTestOf(const std::string& input);
  /// The folder's code as it is whenever it is traced. Refused until its commands are agreed to.
  Result<TraceSubject> traceSubject() const;

  void open(const QString& folder, FirstRun first);
  /// Writes the commands if they are not the folder's own, remembers the consent, and runs them.
  Result<void> approve(const Commands& commands);

public slots:
  /// A run that is under way gives way.
  void run();
  /// Keeps the result with the last chapter. A save stops it.
  void challenge();
  /// Ends the run that is under way. Its tests' results are kept, if it had got that far.
  void stop();
  /// Lets a run that is under way go on.
  void stopWatching() { watcher_.stop(); }
  void close();

signals:
  void changed();
  /// The story's last chapter is a run that has come as far as it will.
  void ran();
  void challengeGrew(const katascope::challenge::Challenge& soFar, double share);
  void challenged();
  void challengeRefused(const katascope::Diagnostic& problem);
  void refused(const katascope::Diagnostic& problem);

private:
  void watch();
  /// Gives nothing if it has been refused or must be approved, and has then said so.
  std::optional<running::Plan> readCommands();
  void take(const Progress& progress, State next);
  void fail(const Diagnostic& problem);
  void enter(State state);

  KataFinder findKata_;
  Host host_;
  State state_ = State::Closed;
  QString folder_;
  std::shared_ptr<Practice> practice_;
  Commands commands_;
  SharedStory story_;
  bool isOutOfDate_ = false;
  std::optional<Diagnostic> problem_;
  Warnings warnings_;
  std::string copied_;
  SaveWatcher watcher_{this};
  /// The glob of reports that it leaves out. Nothing while it is not watching.
  std::optional<std::string> watchedWithout_;
  QElapsedTimer sinceRun_;
  Background running_{this};
  Background colouring_{this};
  /// The story as it was last coloured, which is story_ itself once colouring_ is done.
  SharedStory coloured_;
};

} // namespace katascope::practice
