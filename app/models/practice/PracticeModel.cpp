#include "app/models/practice/PracticeModel.h"

#include "app/files/Files.h"
#include "app/models/story/StoryLibrary.h"
#include "app/running/projects/Folder.h"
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
}

Warnings PracticeModel::warnings() const {
  Warnings all = warnings_;
  for (const Diagnostic& warning : warningsOn(setup_.otherKeys, "key")) {
    all.push_back(inFile(commandsName, warning));
  }
  return all;
}

void PracticeModel::open(const QString& folder, FirstRun first) {
  close();
  folder_ = QDir::cleanPath(QDir(folder).absolutePath());
  enter(State::Opening);
  struct Opened {
    SharedStory story;
    bool isOutOfDate;
    Commands suggested;
  };
  running_.start(
      [path = folder_](Job& job) {
        return readPractice(path, job.cancellation()).map([&](const SharedStory& story) {
          return Opened{story, story && hasChangedSince(*story, path),
                        hasCommandsIn(path) ? Commands() : suggestedCommands(path)};
        });
      },
      [this, first](const Result<Opened>& opened) {
        watch();
        if (!opened) {
          fail(opened.error());
          return;
        }
        setup_ = opened->suggested;
        isOutOfDate_ = opened->isOutOfDate;
        take({opened->story}, State::Opening);
        if (first == FirstRun::AtOnce) {
          run();
        } else if (readCommands()) {
          enter(State::Watching);
        }
      });
}

Result<void> PracticeModel::approve(const Commands& setup) {
  return planOf(setup, findKata_)
      .and_then([&](const running::Plan&) {
        return readCommandsIn(folder_) == setup ? Result<void>() : saveCommandsIn(folder_, setup);
      })
      .map([&] {
        storeApproval(folder_, setup);
        run();
      });
}

void PracticeModel::watch() {
  watcher_.watch([folder = folder_, report = QString::fromStdString(setup_.report)] {
    return running::stampOf(folder, report);
  });
}

std::optional<running::Plan> PracticeModel::readCommands() {
  const bool asks = host_ == Host::Window;
  const bool isNew = asks && QDir(folder_).exists() && !hasCommandsIn(folder_);
  const auto read = isNew ? setup_ : readCommandsIn(folder_);
  setup_ = read.value_or(setup_);
  problem_.reset();
  watch();
  if (read && asks && (isNew || !isApproved(folder_, setup_))) {
    enter(State::Unapproved);
    return std::nullopt;
  }
  const auto commands = read.and_then([this](const Commands& setup) {
    return planOf(setup, findKata_).map_error([this](const Diagnostic& fault) {
      return inFile(QDir(folder_).filePath(commandsName), fault);
    });
  });
  if (!commands) {
    fail(commands.error());
    return std::nullopt;
  }
  return *commands;
}

void PracticeModel::run() {
  if (state_ == State::Closed || (state_ == State::Opening && running_.isBusy())) {
    return;
  }
  stop();
  const auto commands = readCommands();
  if (!commands) {
    return;
  }
  isOutOfDate_ = true;
  enter(State::Testing);
  running_.start(
      [this, folder = folder_, setup = setup_, commands](Job& job) {
        return runPractice(folder, setup, *commands, job.cancellation(), [&](const Run& run) {
          job.deliver([this, run] { take(run, State::Scoring); });
        });
      },
      [this](const Result<Run>& run) {
        if (run) {
          take(*run, State::Watching);
          emit ran();
        } else {
          fail(run.error());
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
  setup_ = {};
  story_ = coloured_ = nullptr;
  problem_.reset();
  warnings_.clear();
  enter(State::Closed);
}

void PracticeModel::take(const Run& run, State next) {
  warnings_ = run.warnings;
  story_ = run.story;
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
