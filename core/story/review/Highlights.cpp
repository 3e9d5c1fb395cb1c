#include "core/story/review/Highlights.h"

#include "core/kata/Text.h"
#include "core/story/review/Practice.h"
#include "core/story/review/Times.h"

#include <algorithm>
#include <ranges>

namespace katascope::story {
namespace {

using HighlightKind = Highlight::Kind;

std::string testNamed(const std::string& name) {
  return "“" + printable(name, 60) + "”";
}

bool hasTest(const Chapter& chapter, const std::string& name) {
  return std::ranges::count(chapter.tests, name, &TestResult::name) > 0;
}

/// `before` is the last chapter that named its tests.
std::optional<Highlight> removalAt(const Story& story, Step step, const Chapter& before) {
  const Chapter& chapter = story.at(step);
  const bool isInTests = changesTests(story, chapter);
  const auto isNew = [&](const TestResult& test) { return !hasTest(before, test.name); };
  for (const TestResult& test : before.tests) {
    if (test.passed || hasTest(chapter, test.name)) {
      continue;
    }
    const bool isSkipped = std::ranges::count(chapter.skipped, test.name) > 0;
    // With a new name in its place it was renamed. A run that fails may not have come to it.
    if (isSkipped ||
        (std::ranges::none_of(chapter.tests, isNew) && (passes(chapter.phase) || isInTests))) {
      const std::string deed = isSkipped ? "skipped" : "deleted";
      return Highlight{HighlightKind::TestRemoved, step, "a failing test is " + deed,
                       testNamed(test.name) + " was failing, and is " + deed, 6};
    }
  }
  return std::nullopt;
}

std::optional<Highlight> additionAt(const Story& story, Step step, const Chapter& before,
                                    const std::set<std::string_view>& known) {
  const std::vector<TestResult>& tests = story.at(step).tests;
  const auto added = std::ranges::find_if(
      tests, [&](const TestResult& test) { return !known.contains(test.name); });
  if (added == tests.end() || tests.size() <= before.tests.size()) {
    return std::nullopt;
  }
  for (const TestResult& test : before.tests) {
    const auto now = std::ranges::find(tests, test.name, &TestResult::name);
    if (!test.passed && now != tests.end() && !now->passed) {
      return Highlight{
          HighlightKind::AddedOnRed, step, "a test is added on red",
          testNamed(added->name) + " is added while " + testNamed(test.name) + " fails", 3};
    }
  }
  return std::nullopt;
}

void addChangesOfTests(std::vector<Highlight>& all, const Story& story) {
  const Chapter* before = nullptr;
  std::set<std::string_view> known;
  for (Step step; step <= story.lastChapter(); step = step.next()) {
    const Chapter& chapter = story.at(step);
    if (!listsItsTests(chapter)) {
      continue;
    }
    if (before != nullptr && !passes(before->phase)) {
      for (const auto& found :
           {removalAt(story, step, *before), additionAt(story, step, *before, known)}) {
        if (found) {
          all.push_back(*found);
        }
      }
    }
    for (const TestResult& test : chapter.tests) {
      known.insert(test.name);
    }
    before = &chapter;
  }
}

/// On red too, where the same tests fail as before.
bool movesScoreUnasked(const Story& story, Step step) {
  const Chapter& chapter = story.at(step);
  const Chapter& before = story.at(step.previous());
  if (!chapter.score || !before.score || chapter.score->right == before.score->right ||
      chapter.score->of != before.score->of) {
    return false;
  }

  return isUntestedChange(story, step) ||
         (chapter.score->notRun + before.score->notRun == 0 && !chapter.tests.empty() &&
          haveSameVerdicts(chapter, before));
}

void addUntestedChanges(std::vector<Highlight>& all, const Story& story) {
  for (Step step(1); step <= story.lastChapter(); step = step.next()) {
    if (movesScoreUnasked(story, step)) {
      all.push_back({HighlightKind::UntestedChange, step, "a change with no test",
                     "the score moves from " +
                         grouped(story.at(step.previous()).score.value().right) + " to " +
                         grouped(story.at(step).score.value().right) +
                         ", and no test is new or newly passing",
                     passes(story.at(step).phase) ? 3.5 : 0.5});
    }
  }
}

double secondsPausedIn(const Rhythm& rhythm, StepRange run) {
  const double start = rhythm.times.empty() ? 0 : rhythm.times[run.first.index];
  const Clock clock(rhythm.times);
  double paused = 0;
  for (const Clock::Pause& pause : clock.pauses()) {
    paused += pause.from >= start && pause.from < start + rhythm.secondsOf(run)
                  ? pause.to - pause.from
                  : 0;
  }
  return paused;
}

void addFromRhythm(std::vector<Highlight>& all, const Rhythm& rhythm) {
  constexpr double longSeconds = 240;
  constexpr double longChapters = 4;
  constexpr double manyLines = 20;
  if (const auto& run = rhythm.longestRed) {
    const double seconds = rhythm.secondsOf(*run);
    const double atWork = seconds - secondsPausedIn(rhythm, *run);
    const std::string length =
        seconds > 0 ? durationText(seconds) : counted(run->count(), "chapter");
    all.push_back(
        {HighlightKind::LongRed, run->first,
         atWork < seconds ? "red across a pause" : "red for " + length,
         "the longest red begins, and lasts " + length +
             (atWork < seconds ? ", with a pause in it" : ""),
         std::min(5.0, seconds > 0 ? atWork / longSeconds : run->count() / longChapters)});
  }
  if (const auto& step = rhythm.largestStep) {
    const int lines = rhythm.linesChanged[step->index];
    all.push_back({HighlightKind::BigStep, *step, counted(lines, "line") + " in one step",
                   "the largest step changes " + counted(lines, "line"),
                   std::min(4.0, lines / manyLines)});
  }
  std::set<Step> told;
  for (const Rhythm::UnprovedTest& test : rhythm.neverFailed) {
    if (told.insert(test.added).second) {
      all.push_back({HighlightKind::NeverFailed, test.added, "a test that never failed",
                     testNamed(test.name) + " is added, and is never seen to fail",
                     // Those of the first chapter may have been handed out.
                     test.added.index == 0 ? 0 : 1.5});
    }
  }
}

} // namespace

std::string_view idOf(Highlight::Kind kind) {
  constexpr std::array ids{"test-removed", "added-on-red", "untested-change",
                           "long-red",     "big-step",     "never-failed"};
  return ids.at(static_cast<std::size_t>(kind));
}

std::vector<Highlight> highlightsOf(const Story& story, const Rhythm& rhythm) {
  std::vector<Highlight> all;
  addChangesOfTests(all, story);
  addUntestedChanges(all, story);
  addFromRhythm(all, rhythm);
  std::ranges::stable_sort(all, {}, &Highlight::chapter);
  return all;
}

Cycles cyclesOf(const Story& story, const Rhythm& rhythm) {
  Cycles cycles;
  std::vector<double> lengths;
  Step first;
  for (Step step; step <= story.lastChapter(); step = step.next()) {
    const Phase phase = story.at(step).phase;
    if (passes(phase) && first < step) {
      lengths.push_back(rhythm.secondsOf({first, step.previous()}));
      cycles.refactored +=
          step < story.lastChapter() && story.at(step.next()).phase == Phase::Refactor ? 1 : 0;
    }
    first = fails(phase) ? first : step.next();
  }
  std::ranges::sort(lengths);
  cycles.count = static_cast<int>(lengths.size());
  cycles.seconds = lengths.empty() ? 0 : lengths[lengths.size() / 2];
  return cycles;
}

std::vector<std::string> rulesMetUntested(const Story& story) {
  std::vector<RuleProgress> rules;
  for (Step step; step <= story.lastChapter(); step = step.next()) {
    if (const auto& score = story.at(step).score) {
      std::vector<RuleProgress> now = score->rules;
      for (RuleProgress& rule : now) {
        const auto old = std::ranges::find(rules, rule.name, &RuleProgress::name);
        const bool wasMet = old != rules.end() && old->isMet();
        rule.isTested = rule.isTested.value_or(wasMet ? old->isTested == true
                                                      : !movesScoreUnasked(story, step));
      }
      rules = std::move(now);
    }
  }
  std::vector<std::string> names;
  for (const RuleProgress& rule : rules) {
    if (rule.isMet() && rule.isTested == false) {
      names.push_back(rule.name);
    }
  }
  return names;
}

} // namespace katascope::story
