#include "app/stories/recording/Recorder.h"

#include "app/background/Background.h"
#include "app/running/CasesFile.h"
#include "app/running/Privacy.h"
#include "app/running/projects/Copy.h"
#include "app/running/projects/Folder.h"
#include "app/stories/Fingerprints.h"
#include "core/kata/Text.h"
#include "core/story/Edits.h"
#include "core/story/StoryFile.h"

#include <QFileInfo>

#include <cmath>
#include <deque>
#include <future>
#include <mutex>
#include <ranges>

namespace katascope::record {
namespace {

using story::Phase;
using story::Results;

/// The part of the whole work that one stage takes.
struct Stage {
  double from = 0;
  double to = 1;

  double at(double share) const { return std::lerp(from, to, share); }
};

/// Runs commits, one after another, in a copy of its own.
class CommitRuns {
public:
  CommitRuns(const History& history, const running::Project& packages)
      : history_(history), packages_(packages),
        copy_(history.workingTree, running::Copy::Use::History) {}

  Result<Results> run(const running::Plan& plan, running::Checkout checkout,
                      const IsCancelled& isCancelled) {
    QStringList ownFiles;
    std::set<std::string> committed;
    for (const running::ProjectFile& file : checkout.files) {
      committed.insert(file.name);
      if (file.name.starts_with(history_.folder) &&
          file.name.find("node_modules/") == std::string::npos) {
        ownFiles << QString::fromStdString(file.name.substr(history_.folder.size()));
      }
    }
    std::ranges::copy_if(
        packages_, std::back_inserter(checkout.files),
        [&](const running::ProjectFile& file) { return !committed.contains(file.name); });
    return copy_.update(checkout.files, isCancelled)
        .and_then(
            [&] { return runPlan(plan, copy_.shellIn(history_.folder, isCancelled), ownFiles); })
        .map([&](Results results) {
          if (!passes(results.phase) && !checkout.lack.empty()) {
            results.phase = Phase::Broken;
            results.cause = trim(checkout.lack + '\n' + results.cause);
          }
          return results;
        });
  }

private:
  const History& history_;
  const running::Project& packages_;
  running::Copy copy_;
};

running::Project packagesOf(const History& history, Job& job) {
  return history.workingTree.isEmpty()
             ? running::Project()
             : running::packagesIn(history.workingTree, job.cancellation());
}

class Recorder {
public:
  Recorder(const Request& request, History history, Job& job)
      : request_(request), history_(std::move(history)), story_(history_.story), job_(job) {}

  Result<Recording> record(Stage running) {
    noteTestFiles();
    const Stage recovering{running.at(request_.recoversReds ? 0.75 : 1), running.to};
    const auto done = request_.plan.commands.isEmpty()
                          ? Result<void>()
                          : runChapters({running.from, recovering.from})
                                .and_then([&] { return recoverReds(recovering); })
                                .map([this] { finish(); });
    const auto suggestions = request_.plan.commands.isEmpty() ? suggestionsFor(history_)
                                                              : std::vector<running::Suggestion>();
    return done.and_then([this] { return writeStory(story_).map_error(withAdviceOnSize); })
        .map([&](std::string text) {
          return Recording{std::move(story_), history_.warnings, isDoubtful_, std::move(text),
                           suggestions};
        });
  }

private:
  bool isTest(const std::string& name) const {
    if (request_.testFiles.empty()) {
      return isTestFile(story_, name);
    }
    return std::ranges::any_of(request_.testFiles, [&](const std::string& glob) {
      return running::matchesGlob(glob, name) ||
             running::matchesGlob(glob + (glob.ends_with('/') ? "*" : "/*"), name);
    });
  }

  void noteTestFiles() {
    if (request_.testFiles.empty()) {
      return;
    }
    story::FileNames names = allFileNames(story_);
    std::erase_if(names, [this](const std::string& name) { return !isTest(name); });
    if (names.empty()) {
      history_.warnings.push_back(
          {"No file matches " + quote(request_.testFiles.front()) + ", so none counts as a test."});
    }
    story_.testFiles = std::move(names);
  }

  /// Stops at the first failure.
  Result<std::vector<Results>>
  runAll(const std::vector<Step>& steps, const running::Plan& plan,
         const std::function<Result<running::Checkout>(Step)>& checkoutAt, Stage stage) {
    std::vector<Results> all(steps.size());
    std::mutex mutex;
    std::optional<Diagnostic> fault;
    std::atomic<bool> failed = false;
    std::size_t done = 0;
    const IsCancelled isStopped = [&] { return failed || job_.isCancelled(); };
    const auto runOne = [&](CommitRuns& runs, Step step) -> Result<Results> {
      try {
        return (isStopped() ? readingCancelled() : checkoutAt(step))
            .and_then([&](running::Checkout checkout) {
              return runs.run(plan, std::move(checkout), isStopped);
            });
      } catch (const std::exception& thrown) {
        return internalFault(thrown);
      }
    };
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min<std::size_t>(request_.jobs, steps.size())) {
      if (copies_.size() == workers.size()) {
        copies_.emplace_back(history_, packages_);
      }
      workers.push_back(std::async(std::launch::async, [&, runs = &copies_[workers.size()]] {
        for (std::size_t index = next++; index < steps.size(); index = next++) {
          auto results = runOne(*runs, steps[index]);
          const std::scoped_lock lock(mutex);
          if (results) {
            all[index] = std::move(*results);
          } else if (!failed.exchange(true)) {
            fault = results.error();
          }
          job_.report(stage.at(static_cast<double>(++done) / static_cast<double>(steps.size())));
        }
      }));
    }
    std::ranges::for_each(workers, &std::future<void>::get);
    if (job_.isCancelled()) {
      return refuse("The recording was cancelled.");
    }
    return fault ? Result<std::vector<Results>>(Failure(*fault)) : std::move(all);
  }

  std::vector<Step> stepsWhere(const std::function<bool(Step)>& wanted) const {
    std::vector<Step> steps;
    for (Step step; step.index < story_.chapterCount(); step = step.next()) {
      if (wanted(step)) {
        steps.push_back(step);
      }
    }
    return steps;
  }

  Result<void> runChapters(Stage stage) {
    packages_ = packagesOf(history_, job_);
    return runAll(stepsWhere([](Step) { return true; }), request_.plan, history_.checkoutAt, stage)
        .map([this](std::vector<Results> all) {
          warnIfNothingWorks(all);
          for (std::size_t index = 0; index < all.size(); ++index) {
            if (passes(all[index].phase)) {
              all[index].output = all[index].printed = {};
            }
            setResults(story_.chapters[index], std::move(all[index]));
          }
        });
  }

  Result<running::Checkout> testsOnCodeBefore(Step step) const {
    const auto holdsTests = [this](const running::ProjectFile& file) {
      return file.name.starts_with(history_.folder) &&
             isTest(file.name.substr(history_.folder.size()));
    };
    const story::FileChanges tests = testChangesAt(story_, step);
    return history_.checkoutBefore(step).and_then([&](running::Checkout mixed) {
      std::erase_if(mixed.files, holdsTests);
      for (running::ProjectFile& file : mixed.files) {
        const auto spliced = file.name.starts_with(history_.folder)
                                 ? tests.find(file.name.substr(history_.folder.size()))
                                 : tests.end();
        if (spliced != tests.end() && spliced->second) {
          file.bytes = join(spliced->second->lines, "\n") + '\n';
        }
      }
      return history_.checkoutAt(step).map([&](const running::Checkout& after) {
        std::ranges::copy_if(after.files, std::back_inserter(mixed.files), holdsTests);
        return mixed;
      });
    });
  }

  Result<void> recoverReds(Stage stage) {
    const std::vector<Step> steps =
        stepsWhere([this](Step step) { return request_.recoversReds && mayHideRed(story_, step); });
    running::Plan testing = request_.plan;
    testing.commands.solve.clear();
    return runAll(
               steps, testing, [this](Step step) { return testsOnCodeBefore(step); }, stage)
        .map([&](std::vector<Results> all) {
          for (std::size_t index = steps.size(); index-- > 0;) {
            recoverRed(story_, steps[index], std::move(all[index]));
          }
        });
  }

  void warnIfNothingWorks(const std::vector<Results>& all) {
    const auto fails = [](const Results& one) { return story::fails(one.phase); };
    const std::size_t known = history_.warnings.size();
    if (std::ranges::all_of(all, fails)) {
      history_.warnings.push_back(
          {"The commands fail at every commit. At the newest, their output was:\n" +
           printable(trim(all.back().cause + '\n' + all.back().output), 3000)});
    }
    if (const auto warning = running::warningOnScores(all)) {
      history_.warnings.push_back(*warning);
    }
    isDoubtful_ = history_.warnings.size() > known;
  }

  void finish() {
    settleResults(story_);
    story_.commands = running::withoutPrivateParts(request_.plan.commands);
    if (request_.plan.scoring) {
      // Scores that exhibits gave were counted over other cases.
      const bool sameCases =
          story_.kata == request_.plan.commands.kata && !story_.chapters.front().exhibit;
      story_.scoreUnit = sameCases && !story_.scoreUnit.empty() ? story_.scoreUnit : "cases right";
      story_.kata = request_.plan.commands.scoredKata();
    }
    // So that a chapter can be handed out with them.
    if (const std::string& name = request_.plan.commands.cases; !name.empty()) {
      const std::vector<std::string_view> lines = splitLines(request_.casesText);
      if (!allFileNames(story_).contains(name) && story::canNameFile(name) &&
          request_.casesText.size() < story::maxShownFileBytes) {
        story_.chapters.front().changes[name] = story::codeOf({lines.begin(), lines.end()});
      }
      story_.hidden.insert(name);
    }
    takeFingerprints(story_);
  }

  const Request& request_;
  History history_;
  story::Story& story_;
  Job& job_;
  running::Project packages_;
  std::deque<CommitRuns> copies_;
  bool isDoubtful_ = false;
};

} // namespace

Result<Recording> recordStory(const Request& request, Job& job) {
  const Stage reading{0, request.plan.commands.isEmpty() ? 1 : 0.04};
  return checkPlan(request.plan)
      .and_then([&] {
        return readHistory(request.history, Extent::Whole, job,
                           [&](double share) { job.report(reading.at(share)); });
      })
      .and_then([&](History history) {
        return Recorder(request, std::move(history), job).record({reading.to, 1});
      });
}

Result<Results> tryOnNewest(const Request& request, Job& job) {
  return checkPlan(request.plan)
      .and_then([&] { return readHistory(request.history, Extent::NewestOnly, job); })
      .and_then([&](const History& history) {
        return history.checkoutAt(history.story.lastChapter())
            .and_then([&](running::Checkout checkout) {
              return CommitRuns(history, packagesOf(history, job))
                  .run(request.plan, std::move(checkout), job.cancellation());
            });
      });
}

Result<void> addCases(Request& request, const QString& path, check::Settings settings) {
  return readCasesFile(path).map([&](const CasesFile& file) {
    request.plan.commands.cases = QFileInfo(path).fileName().toStdString();
    request.plan.scoring = {file.checker, std::move(settings)};
    request.casesText = file.text;
  });
}

} // namespace katascope::record
