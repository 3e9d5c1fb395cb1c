#include "app/models/record/Recorder.h"

#include "app/background/Background.h"
#include "app/models/story/Fingerprints.h"
#include "core/kata/Text.h"
#include "core/story/Edits.h"
#include "core/story/StoryFile.h"

#include <cmath>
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
    return done.and_then([this] { return writeStory(story_).map_error(withAdviceOnSize); })
        .map([this](std::string text) {
          return Recording{std::move(story_), history_.warnings, isDoubtful_, std::move(text)};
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
         const std::function<Result<running::Project>(Step)>& projectAt, Stage stage) {
    std::vector<Results> all(steps.size());
    std::mutex mutex;
    std::optional<Diagnostic> fault;
    std::atomic<bool> failed = false;
    std::size_t done = 0;
    const IsCancelled isStopped = [&] { return failed || job_.isCancelled(); };
    const auto runOne = [&](Step step) -> Result<Results> {
      try {
        return (isStopped() ? readingCancelled() : projectAt(step))
            .and_then([&](const running::Project& project) {
              return runPlan(plan, project, history_.folder, isStopped);
            });
      } catch (const std::exception& thrown) {
        return internalFault(thrown);
      }
    };
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(std::min<std::size_t>(request_.jobs, steps.size()));
    for (std::future<void>& worker : workers) {
      worker = std::async(std::launch::async, [&] {
        for (std::size_t index = next++; index < steps.size(); index = next++) {
          auto results = runOne(steps[index]);
          const std::scoped_lock lock(mutex);
          if (results) {
            all[index] = std::move(*results);
          } else if (!failed.exchange(true)) {
            fault = results.error();
          }
          job_.report(stage.at(static_cast<double>(++done) / static_cast<double>(steps.size())));
        }
      });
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
    return runAll(stepsWhere([](Step) { return true; }), request_.plan, history_.projectAt, stage)
        .map([this](std::vector<Results> all) {
          warnIfNothingWorks(all);
          for (std::size_t index = 0; index < all.size(); ++index) {
            setResults(story_.chapters[index], std::move(all[index]));
          }
        });
  }

  Result<running::Project> testsOnCodeBefore(Step step) const {
    const auto holdsTests = [this](const running::ProjectFile& file) {
      return file.name.starts_with(history_.folder) &&
             isTest(file.name.substr(history_.folder.size()));
    };
    return history_.projectBefore(step).and_then([&](running::Project mixed) {
      std::erase_if(mixed, holdsTests);
      return history_.projectAt(step).map([&](const running::Project& after) {
        std::ranges::copy_if(after, std::back_inserter(mixed), holdsTests);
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
    const auto fails = [](const Results& one) {
      return one.phase == Phase::Broken || one.phase == Phase::Red;
    };
    const std::size_t known = history_.warnings.size();
    if (std::ranges::all_of(all, fails)) {
      history_.warnings.push_back(
          {"The commands fail at every commit. At the newest, their output was:\n" +
           printable(all.back().output, 3000)});
    }
    if (const auto warning = running::warningOnScores(all)) {
      history_.warnings.push_back(*warning);
    }
    isDoubtful_ = history_.warnings.size() > known;
  }

  void finish() {
    settleResults(story_);
    if (request_.plan.scoring) {
      // Scores that exhibits gave were counted over other cases.
      const bool sameCases =
          story_.kata == request_.plan.commands.kata && !story_.chapters.front().exhibit;
      story_.scoreUnit = sameCases && !story_.scoreUnit.empty() ? story_.scoreUnit : "cases right";
      story_.kata = request_.plan.commands.kata;
    }
    takeFingerprints(story_);
  }

  const Request& request_;
  History history_;
  story::Story& story_;
  Job& job_;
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
        return history.projectAt(Step(history.story.chapterCount() - 1))
            .and_then([&](const running::Project& project) {
              return runPlan(request.plan, project, history.folder, job.cancellation());
            });
      });
}

} // namespace katascope::record
