#pragma once

#include "core/challenge/Challenge.h"
#include "core/kata/ColouredLines.h"
#include "core/kata/Step.h"
#include "core/kata/json/OtherKeys.h"
#include "core/story/Commands.h"
#include "core/story/Figure.h"
#include "core/story/Outcome.h"
#include "core/story/Score.h"

#include <map>
#include <memory>
#include <set>
#include <span>

namespace katascope::story {

enum class Phase {
  Unknown,  ///< No test was run.
  Broken,   ///< The tests could not be run.
  Red,      ///< A test fails.
  Green,    ///< They pass, and did not before, or one is new.
  Refactor, ///< They pass, as before.
};

/// Such as "red". Empty for Unknown.
std::string_view idOf(Phase phase);

struct TestResult {
  std::string name;
  bool passed = false;
  /// Why it failed.
  std::string message{};
  /// What it asked and was answered, where that can be drawn.
  std::optional<Outcome> outcome{};
  /// Such as "snail.py:3": the line of the user's own files that is nearest to the failure.
  std::string place{};
  /// It is no test, but stands for a file of them that could not be loaded.
  bool unloaded = false;
  OtherKeys otherKeys{};
};

/// What `./dev stories` makes a chapter's code and results from. See Exhibits.
struct ExhibitChoice {
  std::string version;
  /// The names of tests.
  std::vector<std::string> adds{};
  std::vector<std::string> retires{};
  std::string figure{};
};

/// One case of the check that scored a chapter.
struct CheckedCase {
  Comparison comparison;
  /// What went wrong, as a sentence.
  std::string message{};
  /// False after a crash or the like, which leaves no answer to draw.
  bool isAnswer = true;
  OtherKeys otherKeys{};
};

/// Shared, so that a copy of a story for an edit costs little.
using SharedCode = std::shared_ptr<const ColouredLines>;
/// Files by name. Null stands for one that is deleted.
using FileChanges = std::map<std::string, SharedCode>;
using FileNames = std::set<std::string, std::less<>>;

inline SharedCode codeOf(Lines lines) {
  return std::make_shared<const ColouredLines>(ColouredLines{std::move(lines)});
}

/// Lines of a file, counted from 1. Both ends are included.
struct LineRange {
  int first = 1;
  int last = 1;

  bool contains(int line) const { return first <= line && line <= last; }
  bool operator==(const LineRange&) const = default;
};

/// What a presenter has chosen for a chapter's slide: the key "show".
struct Direction {
  /// Just this file, or just these lines of it.
  std::string file{};
  std::optional<LineRange> lines{};
  /// Lines to point at: of `markIn`, else of `file`, else of the slide's first file.
  std::set<int> mark{};
  std::string markIn{};
  bool results = true;
  OtherKeys otherKeys{};

  bool operator==(const Direction&) const = default;
};

struct Chapter {
  std::string title;
  /// For the audience: what was noticed, what changed, and the lesson.
  std::string text{};
  /// For the presenter.
  std::string notes{};
  Phase phase = Phase::Unknown;
  FileChanges changes{};
  /// All the tests so far, oldest first.
  std::vector<TestResult> tests{};
  std::optional<Score> score{};
  std::optional<Figure> figure{};
  /// An input that is worth trying on this code.
  std::string suggestion{};
  std::optional<ExhibitChoice> exhibit{};
  /// A red that nobody committed: the next chapter's tests, run on the code before them.
  bool recovered = false;
  /// The id of the commit that it was recorded from.
  std::string commit{};
  /// What the run printed.
  std::string output{};
  /// The part of that which the user's own code printed, where the runner lets that be told.
  std::string printed{};
  /// Why it is broken or red, where neither a test nor the output tells.
  std::string cause{};
  /// The names of the tests that the runner skipped.
  std::vector<std::string> skipped{};
  /// The smallest case that its code gets wrong. Where there is none, one that it gets right.
  std::optional<CheckedCase> counterexample{};
  std::optional<CheckedCase> example{};
  /// Of its files and results as they were recorded.
  std::string fingerprint{};
  OtherKeys otherKeys{};
  /// Nothing unless its tests have been run against the right solution.
  std::optional<std::vector<challenge::Disagreement>> disagreeing{};
  /// Null unless it has been challenged.
  std::shared_ptr<const challenge::Challenge> challenge{};
  Direction show{};
  /// Seconds since the first chapter.
  std::optional<double> at{};
};

/// How a solution grows, as plain data. As a trace, its step 0 is chapter 1, and the chart of its
/// rhythm may follow the last.
struct Story {
  std::string title;
  std::string credit{};
  /// The kata whose pictures draw its tests. It may have none.
  std::string kata{};
  /// What the score counts, such as "letters right".
  std::string scoreUnit{};
  /// What Try it takes.
  std::string inputHint{};
  /// At least one.
  std::vector<Chapter> chapters{};
  /// Its way to the solution, such as "Properties", and what it is written in.
  std::string road{};
  std::string language{};
  /// Files that are kept for the commands, and are never shown.
  FileNames hidden{};
  /// Nothing where their names tell.
  std::optional<FileNames> testFiles{};
  bool closesWithRhythm = false;
  /// The files that have the run bit.
  FileNames executable{};
  /// What recorded it.
  std::optional<Commands> commands{};
  OtherKeys otherKeys{};
  /// What the user calls the pair that wrote it.
  std::string who{};
  /// Only in a practice's own story: the time of its first chapter, in ISO 8601.
  std::string began{};

  int chapterCount() const { return static_cast<int>(chapters.size()); }
  int stepCount() const { return chapterCount() + (closesWithRhythm ? 1 : 0); }
  bool isClosing(Step step) const { return step.index >= chapterCount(); }
  bool hasTests() const {
    return std::ranges::any_of(chapters, [](const Chapter& one) { return !one.tests.empty(); });
  }
  bool hasScores() const {
    return std::ranges::any_of(chapters, [](const Chapter& one) { return one.score.has_value(); });
  }
  std::optional<Step> lastChallenged() const {
    for (int index = chapterCount() - 1; index >= 0; --index) {
      if (chapters[index].challenge) {
        return Step(index);
      }
    }
    return std::nullopt;
  }
  Step lastChapter() const { return Step(chapterCount() - 1); }
  /// The closing step rests on the last chapter.
  Step chapterOf(Step step) const { return std::min(step, lastChapter()); }
  const Chapter& at(Step step) const { return chapters.at(chapterOf(step).index); }
};

/// Of the chapter's score. Null if it has none.
inline const AnswerTable* tableOf(const Chapter& chapter) {
  return chapter.score && chapter.score->table ? &*chapter.score->table : nullptr;
}

/// Null unless the right solution is known to fail this test.
const challenge::Disagreement* disagreementOf(const Chapter& chapter, const std::string& test);

/// Nothing while the code gives no answer at all, since it is not yet a solution.
std::optional<Score> scoreShownOf(const Chapter& chapter);

/// Whether it takes the cause and the output to tell what happened, since no test or case does.
bool needsOutput(const Chapter& chapter);

/// Every file, hidden or not, as it stands after these chapters.
FileChanges allFilesAfter(std::span<const Chapter> chapters);

/// Files by name. They point into their story.
using Files = std::map<std::string_view, const ColouredLines*>;

/// Those that are shown, as they stand after this chapter.
Files filesAt(const Story& story, Step step);

/// Whether its name or its folder says test or spec, in the usual ways.
bool isNamedAsTest(std::string_view name);
bool isProse(std::string_view path);
bool isTestFile(const Story& story, std::string_view name);
bool changesTests(const Story& story, const Chapter& chapter);

inline bool passes(Phase phase) {
  return phase == Phase::Green || phase == Phase::Refactor;
}

inline bool fails(Phase phase) {
  return phase == Phase::Red || phase == Phase::Broken;
}

/// The same tests, of which the same ones pass.
bool haveSameVerdicts(const Chapter& one, const Chapter& other);

/// Brings a set of files up to date. It then holds no deleted one.
void applyChanges(FileChanges& files, const FileChanges& changes);
/// What turns one set of files into another.
FileChanges changesFrom(const FileChanges& before, const FileChanges& after);

/// The phase that these results make, after the chapter before, which is null for the first.
Phase phaseAfter(const Chapter* before, const std::vector<TestResult>& tests);

/// For each test, whether this chapter adds it, or is the green that answers the reds that did. A
/// refactor adds none, though it may rename some.
std::vector<bool> newTestsAt(const Story& story, Step step);

/// Whether its list holds the tests as they are: the run was not broken, and all of them loaded.
bool listsItsTests(const Chapter& chapter);

/// The test that a chapter is about: the first that fails, a new one before the others; else the
/// first that has stopped failing, else the first new one, else the last.
std::optional<int> focusAt(const Story& story, Step step);

/// The step of a chapter as users number it, from 1. Refuses a number that the story lacks.
Result<Step> stepOfChapter(const Story& story, std::string_view number);

} // namespace katascope::story
