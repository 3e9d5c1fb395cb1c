#include "app/models/practice/PracticeModel.h"

#include "app/files/Files.h"
#include "app/stories/StoryLibrary.h"
#include "app/stories/practice/CopiedTest.h"
#include "core/kata/json/JsonFields.h"

#include <QDir>

namespace katascope::practice {
namespace {

/// Code that was coloured before need not be coloured again.
story::Story withColoursOf(const SharedStory& known, story::Story story) {
  for (int index = 0; known && index < std::min(story.chapterCount(), known->chapterCount());
       ++index) {
    const story::FileChanges& old = known->chapters[index].changes;
    if (story::changesFrom(old, story.chapters[index].changes).empty()) {
      story.chapters[index].changes = old;
    }
  }
  return story;
}

} // namespace

PracticeModel::PracticeModel(KataFinder findKata, Host host, QObject* parent)
    : QObject(parent), findKata_(findKata), host_(host) {
  connect(&watcher_, &SaveWatcher::saved, this, &PracticeModel::run);
  // As with `watch | tee runs.log`, where each run would otherwise start the next.
  connect(&watcher_, &SaveWatcher::logged, this, [this] {
    constexpr int echoMilliseconds = 1000;
    if (!isRunning() && (!sinceRun_.isValid() || sinceRun_.hasExpired(echoMilliseconds))) {
      run();
    }
  });
}

Warnings PracticeModel::warnings() const {
  Warnings all = warnings_;
  for (const Diagnostic& warning : warningsOn(commands_.otherKeys, "key")) {
    all.push_back({"In " + quote(commandsName.data()) + ": " + warning.message});
  }
  return all;
}

std::optional<std::string> PracticeModel::testOf(const std::string& input) const {
  const auto scoring = (commands_.cases.empty() ? planOf(commands_, findKata_) : running::Plan())
                           .value_or(running::Plan())
                           .scoring;
  return scoring && story_ ? practice::testOf(input, *scoring->checker, *story_, copied_)
                           : std::nullopt;
}

std::optional<std::string> PracticeModel::takeTestOf(const std::string& input) {
  auto test = testOf(input);
  copied_ += test.value_or("");
  return test;
}

Result<TraceSubject> PracticeModel::traceSubject() const {
  return practice_ && isApproved(folder_, commands_) ? subjectOf(practice_, commands_, findKata_)
                                                     : refuse("Agree to the commands first.");
}

void PracticeModel::open(const QString& folder, FirstRun first) {
  close();
  folder_ = QDir::cleanPath(QDir(folder).absolutePath());
  enter(State::Opening);
  practice_ = std::make_shared<Practice>(folder_);
  running_.start([practice = practice_](Job& job) { return practice->open(job.cancellation()); },
                 [this, first](const Result<Practice::Opening>& opened) {
                   watch();
                   if (!opened) {
                     fail(opened.error());
                     return;
                   }
                   commands_ = opened->suggested;
                   isOutOfDate_ = opened->isOutOfDate;
                   take({opened->story}, State::Opening);
                   if (first == FirstRun::AtOnce) {
                     run();
                   } else if (readCommands()) {
                     enter(State::Watching);
                   }
                 });
}

Result<void> PracticeModel::approve(const Commands& commands) {
  return planOf(commands, findKata_, folder_)
      .and_then([&](const running::Plan&) {
        return readCommandsIn(folder_) == commands ? Result<void>()
                                                   : saveCommandsIn(folder_, commands);
      })
      .map([&] {
        storeApproval(folder_, commands);
        run();
      });
}

void PracticeModel::watch() {
  if (std::exchange(watchedWithout_, commands_.report) != commands_.report) {
    watcher_.watch([folder = folder_, report = commands_.report] {
      return running::lookAtFolder(folder, report);
    });
  }
}

std::optional<running::Plan> PracticeModel::readCommands() {
  const bool asks = host_ == Host::Window;
  const bool isNew = asks && QDir(folder_).exists() && !hasCommandsIn(folder_);
  const auto read = isNew ? commands_ : readCommandsIn(folder_);
  commands_ = read.value_or(commands_);
  problem_.reset();
  watch();
  if (read && asks && (isNew || !isApproved(folder_, commands_))) {
    enter(State::Unapproved);
    return std::nullopt;
  }
  const auto plan = read.and_then([this](const Commands& commands) {
    return planOf(commands, findKata_, folder_).map_error([this](const Diagnostic& fault) {
      return inFile(QDir(folder_).filePath(commandsName), fault);
    });
  });
  if (!plan) {
    fail(plan.error());
    return std::nullopt;
  }
  return *plan;
}

void PracticeModel::run() {
  if (state_ == State::Closed || (state_ == State::Opening && running_.isBusy())) {
    return;
  }
  stop();
  const auto plan = readCommands();
  if (!plan) {
    return;
  }
  isOutOfDate_ = true;
  enter(State::Testing);
  running_.start(
      [this, practice = practice_, plan](Job& job) {
        return practice->run(*plan, job.cancellation(), [&](const Progress& tested) {
          job.deliver([this, tested] { take(tested, State::Scoring); });
        });
      },
      [this](const Result<Progress>& progress) {
        sinceRun_.start();
        if (progress) {
          take(*progress, State::Watching);
          emit ran();
        } else {
          fail(progress.error());
        }
      });
}

void PracticeModel::challenge() {
  stop();
  const auto plan = practice_ ? readCommands() : std::nullopt;
  if (!plan) {
    emit challengeRefused(problem_.value_or(Diagnostic{"Agree to the commands first."}));
    return;
  }
  enter(State::Challenging);
  running_.start(
      [this, practice = practice_, plan](Job& job) {
        return practice->challenge(
            *plan, job.cancellation(), [&](const challenge::Challenge& soFar, double share) {
              job.deliver([this, soFar, share] { emit challengeGrew(soFar, share); });
            });
      },
      [this](const Result<Progress>& progress) {
        if (progress) {
          take({progress->story, warnings_}, State::Watching);
          emit challenged();
        } else {
          enter(State::Watching);
          emit challengeRefused(progress.error());
        }
      });
}

void PracticeModel::stop() {
  if (isRunning()) {
    const bool wasTested = state_ == State::Scoring;
    running_.cancel();
    enter(State::Watching);
    if (wasTested) {
      emit ran();
    }
  }
}

void PracticeModel::close() {
  running_.cancel();
  colouring_.cancel();
  stopWatching();
  watchedWithout_.reset();
  practice_.reset();
  commands_ = {};
  copied_.clear();
  story_ = coloured_ = nullptr;
  problem_.reset();
  warnings_.clear();
  enter(State::Closed);
}

void PracticeModel::take(const Progress& progress, State next) {
  warnings_ = progress.warnings;
  story_ = progress.story;
  isOutOfDate_ = isOutOfDate_ && next == State::Opening;
  if (story_ && host_ == Host::Window) {
    story_ = std::make_shared<const story::Story>(withColoursOf(coloured_, *story_));
    colouring_.start(
        [story = *story_](Job& job) mutable -> Result<SharedStory> {
          colourStory(story, job.cancellation());
          return std::make_shared<const story::Story>(std::move(story));
        },
        [this](const Result<SharedStory>& coloured) {
          story_ = coloured_ = coloured.value_or(story_);
          emit changed();
        });
  }
  enter(next);
}

void PracticeModel::fail(const Diagnostic& problem) {
  problem_ = problem;
  enter(State::Watching);
  emit refused(problem);
}

void PracticeModel::enter(State state) {
  state_ = state;
  emit changed();
}

} // namespace katascope::practice
