#include "app/running/challenge/Survival.h"

#include "app/running/Pygments.h"
#include "core/challenge/Changes.h"
#include "core/challenge/Proofs.h"
#include "core/kata/Comparison.h"
#include "core/kata/Text.h"

#include <QRegularExpression>

#include <future>
#include <mutex>

namespace katascope::running {
namespace {

using challenge::Change;

std::vector<Change> changesOf(const ChallengedProject& project, const IsCancelled& isCancelled) {
  std::map<std::string, ColouredLines> sources;
  std::vector<CodeToColour> snippets;
  for (const auto& [name, code] : project.files) {
    if (!story::isNamedAsTest(name) && !project.plan.commands.hides(name)) {
      snippets.push_back({name, &(sources[name] = *code)});
    }
  }
  colourCode(snippets, isCancelled);
  std::vector<Change> changes;
  for (const auto& [name, code] : sources) {
    std::ranges::move(challenge::changesIn(name, code), std::back_inserter(changes));
  }
  return changes;
}

bool foundPortTaken(const story::Results& results) {
  static const QRegularExpression taken(
      QStringLiteral("(?i)address (already )?in use|EADDRINUSE|one usage of each socket"));
  std::string said = results.output;
  for (const story::TestResult& test : results.tests) {
    said += test.message;
  }
  return !passes(results.phase) && QString::fromStdString(said).contains(taken);
}

class Survival {
public:
  Survival(challenge::Challenge& challenge, const ChallengedProject& project,
           const IsCancelled& isCancelled, const ChallengeGrew& grew)
      : challenge_(challenge), project_(project), isCancelled_(isCancelled), grew_(grew) {}

  Result<void> run() {
    auto listing =
        std::async(std::launch::async, [this] { return changesOf(project_, isCancelled_); });
    const auto areGreen = setUpBenches().and_then(
        [this](bool pass) { return pass ? noteRightCases().map([] { return true; }) : false; });
    const std::vector<Change> all = listing.get();
    if (!areGreen || !*areGreen || all.empty()) {
      challenge_.note +=
          areGreen == true
              ? " No change to your code was found to try. That needs "
                "Pygments, which is python3-pygments on Debian."
              : " Small changes are tried, on a copy of your code, once all your tests pass.";
      return areGreen.map([](bool) {});
    }
    changes_ = challenge::spread(all, challenge::maxChanges);
    challenge_.changesLeftOut = static_cast<int>(all.size() - changes_.size());
    for (const Result<void>& done : onEachBench([this](Workbench& bench) { return work(bench); })) {
      if (!done) {
        return done;
      }
    }
    benches_.resize(1);
    for (const Change& change : std::exchange(crowdedOut_, {})) {
      if (auto tried = tryChange(*benches_.front(), change); !tried) {
        return tried;
      }
    }
    return {};
  }

private:
  template <typename Work>
  std::vector<std::invoke_result_t<Work, Workbench&>> onEachBench(const Work& work) {
    std::vector<std::future<std::invoke_result_t<Work, Workbench&>>> running;
    running.reserve(benches_.size());
    for (const auto& bench : benches_) {
      running.push_back(std::async(std::launch::async, work, std::ref(*bench)));
    }
    std::vector<std::invoke_result_t<Work, Workbench&>> results;
    results.reserve(running.size());
    for (auto& one : running) {
      results.push_back(one.get());
    }
    return results;
  }

  /// Whether the tests pass as the code is. Tests that share a file or a port would fail side by
  /// side, and seem to catch every change, so they get one bench.
  Result<bool> setUpBenches() {
    constexpr unsigned mostBenches = 4;
    while (benches_.size() < std::clamp(std::thread::hardware_concurrency(), 1U, mostBenches)) {
      benches_.push_back(std::make_unique<Workbench>(project_.origin));
    }
    const auto holds = [](const Result<bool>& one) { return one == true; };
    const auto built =
        onEachBench([this](Workbench& bench) { return bench.build(project_, {}, isCancelled_); });
    if (built.front() != true) {
      return built.front();
    }
    if (std::ranges::all_of(built, holds) && std::ranges::all_of(passOnEachBench(), holds)) {
      return true;
    }
    benches_.resize(1);
    return passOnEachBench().front();
  }

  std::vector<Result<bool>> passOnEachBench() {
    QElapsedTimer clock;
    clock.start();
    auto pass = onEachBench([this](const Workbench& bench) {
      return runTestsOf(project_, bench.shell(isCancelled_), project_.plan.commands.seconds())
          .map([](const story::Results& ran) { return passes(ran.phase); });
    });
    patience_ = 0.5 + 4 * static_cast<double>(clock.elapsed()) / 1000;
    return pass;
  }

  Result<void> noteRightCases() {
    const auto& scoring = project_.plan.scoring;
    if (!scoring) {
      return {};
    }
    return checkSolve(benches_.front()->shell(isCancelled_), project_.plan.commands, *scoring)
        .map([&](const check::Report& report) {
          std::set<std::string_view> right;
          for (const check::CaseResult& one : report.cases) {
            right.insert(one.passed() ? std::string_view(one.input) : "");
          }
          rightCases_ = challenge::casesForTests(*scoring->checker);
          std::erase_if(rightCases_,
                        [&](const std::string& input) { return !right.contains(input); });
        });
  }

  Result<void> work(Workbench& bench) {
    for (std::size_t index = next_++; index < changes_.size(); index = next_++) {
      if (auto tried = tryChange(bench, changes_[index]); !tried) {
        next_ = changes_.size();
        return tried;
      }
    }
    return {};
  }

  Result<void> tryChange(Workbench& bench, const Change& change) {
    Lines lines = project_.files.at(change.file)->lines;
    challenge::Survivor survivor{change.file, change.line,
                                 std::exchange(lines.at(change.line - 1), change.changed),
                                 change.changed};
    const auto builds =
        bench.build(project_, {{change.file, join(lines, "\n") + '\n'}}, isCancelled_);
    const auto results = builds.and_then([&](bool isBuilt) {
      return isBuilt ? runTestsOf(project_, bench.shell(isCancelled_), patience_)
                     : story::Results();
    });
    if (!results) {
      return Failure(results.error());
    }
    if (passes(results->phase) && project_.plan.scoring) {
      survivor.proof = proofIn(bench.shell(isCancelled_));
    }
    const bool survives = passes(results->phase) && (survivor.proof || !project_.plan.scoring);
    const std::scoped_lock lock(mutex_);
    if (benches_.size() > 1 && foundPortTaken(*results)) {
      crowdedOut_.push_back(change);
      return {};
    }
    challenge_.changesTried += *builds ? 1 : 0;
    if (survives) {
      const auto placeOf = [](const challenge::Survivor& one) {
        return std::tie(one.file, one.line, one.changed);
      };
      challenge_.survivors.insert(
          std::ranges::upper_bound(challenge_.survivors, placeOf(survivor), {}, placeOf), survivor);
    }
    grew_(static_cast<double>(++done_) / static_cast<double>(changes_.size()));
    return {};
  }

  std::optional<Comparison> proofIn(const Shell& shell) const {
    const check::Checker& checker = *project_.plan.scoring.value().checker;
    auto wrong =
        firstWrongAnswer(shell, project_.plan.commands, checker, rightCases_, 2 * patience_);
    if (!wrong) {
      return std::nullopt;
    }
    wrong->comparison.actual =
        wrong->isFault() ? noAnswer : shell.readable(abridged(wrong->comparison.actual, 8000));
    return wrong->comparison;
  }

  challenge::Challenge& challenge_;
  const ChallengedProject& project_;
  const IsCancelled& isCancelled_;
  const ChallengeGrew& grew_;
  std::vector<std::unique_ptr<Workbench>> benches_;
  std::vector<Change> changes_;
  /// To be tried again, alone.
  std::vector<Change> crowdedOut_;
  std::vector<std::string> rightCases_;
  /// In seconds. A run that takes longer hangs.
  double patience_ = 0;
  std::atomic<std::size_t> next_ = 0;
  std::mutex mutex_;
  std::size_t done_ = 0;
};

} // namespace

Result<void> addSurvivors(challenge::Challenge& challenge, const ChallengedProject& project,
                          const IsCancelled& isCancelled, const ChallengeGrew& grew) {
  return Survival(challenge, project, isCancelled, grew).run();
}

} // namespace katascope::running
