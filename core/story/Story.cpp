#include "core/story/Story.h"

#include "core/kata/Text.h"

#include <algorithm>
#include <charconv>
#include <regex>
#include <set>

namespace katascope::story {

namespace {

const Chapter noChapter;

std::vector<bool> addedSince(const Chapter& before, const std::vector<TestResult>& tests) {
  std::set<std::string_view> known;
  for (const TestResult& test : before.tests) {
    known.insert(test.name);
  }
  std::vector<bool> added;
  added.reserve(tests.size());
  for (const TestResult& test : tests) {
    added.push_back(!known.contains(test.name));
  }
  return added;
}

} // namespace

std::string_view idOf(Phase phase) {
  constexpr std::array ids{"", "broken", "red", "green", "refactor"};
  return ids.at(static_cast<std::size_t>(phase));
}

const challenge::Disagreement* disagreementOf(const Chapter& chapter, const std::string& test) {
  if (!chapter.disagreeing) {
    return nullptr;
  }
  const auto found = std::ranges::find(*chapter.disagreeing, test, &challenge::Disagreement::test);
  return found == chapter.disagreeing->end() ? nullptr : &*found;
}

std::optional<Score> scoreShownOf(const Chapter& chapter) {
  const bool isMute = chapter.score && chapter.score->right == 0 && chapter.counterexample &&
                      !chapter.counterexample->isAnswer;
  return isMute ? std::nullopt : chapter.score;
}

bool needsOutput(const Chapter& chapter) {
  const auto tells = [](const TestResult& test) {
    return !test.passed && (test.outcome || !test.message.empty());
  };
  if (chapter.cause.empty() && chapter.output.empty()) {
    return false;
  }
  if (passes(chapter.phase)) {
    return chapter.tests.empty() && !chapter.score;
  }
  return chapter.phase != Phase::Red || std::ranges::none_of(chapter.tests, tells);
}

Files filesAt(const Story& story, Step step) {
  Files files;
  for (int index = 0; index <= story.chapterOf(step).index; ++index) {
    for (const auto& [name, code] : story.chapters.at(index).changes) {
      if (code && !story.hidden.contains(name)) {
        files[name] = &*code;
      } else {
        files.erase(name);
      }
    }
  }
  return files;
}

bool isNamedAsTest(std::string_view name) {
  static const std::regex usual(
      "(^|[/_.-])([Tt]ests?|[Ss]pecs?)([/_.-]|[A-Z]|$)|[a-z0-9](Tests?|Specs?)\\.");
  return std::regex_search(name.begin(), name.end(), usual);
}

bool isTestFile(const Story& story, std::string_view name) {
  return story.testFiles ? story.testFiles->contains(name) : isNamedAsTest(name);
}

bool isProse(std::string_view path) {
  const std::string name = lowered(path.substr(path.rfind('/') + 1));
  const std::string stem = name.ends_with(".txt") ? name.substr(0, name.size() - 4) : name;
  return name.ends_with(".md") || name.ends_with(".rst") || name.ends_with(".adoc") ||
         stem == "readme" || stem == "license" || stem == "licence" || stem == "copying" ||
         stem.starts_with("license-");
}

bool haveSameVerdicts(const Chapter& one, const Chapter& other) {
  const auto verdictOf = [](const TestResult& test) { return std::tie(test.name, test.passed); };
  return std::ranges::equal(one.tests, other.tests, {}, verdictOf, verdictOf);
}

bool changesTests(const Story& story, const Chapter& chapter) {
  return std::ranges::any_of(chapter.changes,
                             [&](const auto& file) { return isTestFile(story, file.first); });
}

void applyChanges(FileChanges& files, const FileChanges& changes) {
  for (const auto& [name, code] : changes) {
    if (code) {
      files[name] = code;
    } else {
      files.erase(name);
    }
  }
}

FileChanges allFilesAfter(std::span<const Chapter> chapters) {
  FileChanges files;
  for (const Chapter& chapter : chapters) {
    applyChanges(files, chapter.changes);
  }
  return files;
}

FileChanges changesFrom(const FileChanges& before, const FileChanges& after) {
  FileChanges changes;
  for (const auto& [name, code] : after) {
    const auto old = before.find(name);
    if (old == before.end() ||
        (old->second != code && (!old->second || !code || old->second->lines != code->lines))) {
      changes[name] = code;
    }
  }
  for (const auto& [name, code] : before) {
    if (!after.contains(name)) {
      changes[name] = nullptr;
    }
  }
  return changes;
}

Phase phaseAfter(const Chapter* before, const std::vector<TestResult>& tests) {
  if (!std::ranges::all_of(tests, &TestResult::passed)) {
    return Phase::Red;
  }
  const bool passedBefore = before != nullptr && passes(before->phase);
  return passedBefore && std::ranges::none_of(addedSince(*before, tests), std::identity())
             ? Phase::Refactor
             : Phase::Green;
}

std::vector<bool> newTestsAt(const Story& story, Step step) {
  if (step.index > 0 && story.at(step).phase == Phase::Refactor) {
    return std::vector<bool>(story.at(step).tests.size());
  }
  const bool isGreen = story.at(step).phase == Phase::Green;
  const auto isPassedOver = [&](const Chapter& chapter) {
    return chapter.phase == Phase::Broken ||
           (chapter.phase == Phase::Red && (isGreen || !listsItsTests(chapter)));
  };
  int before = story.chapterOf(step).index - 1;
  while (before >= 0 && isPassedOver(story.chapters[before])) {
    --before;
  }
  return addedSince(before >= 0 ? story.chapters[before] : noChapter, story.at(step).tests);
}

bool listsItsTests(const Chapter& chapter) {
  return chapter.phase != Phase::Broken && (!chapter.tests.empty() || !chapter.skipped.empty()) &&
         std::ranges::none_of(chapter.tests, &TestResult::unloaded);
}

std::optional<int> focusAt(const Story& story, Step step) {
  const std::vector<TestResult>& tests = story.at(step).tests;
  const std::vector<bool> added = newTestsAt(story, step);
  for (int index = 0; index < std::ssize(tests); ++index) {
    if (added[index] && !tests[index].passed) {
      return index;
    }
  }
  auto focus = std::ranges::find(tests, false, &TestResult::passed) - tests.begin();
  if (focus == std::ssize(tests)) {
    const std::vector<TestResult>& before = story.at(step.previous()).tests;
    const auto failed = std::ranges::find(before, false, &TestResult::passed);
    focus = failed == before.end()
                ? focus
                : std::ranges::find(tests, failed->name, &TestResult::name) - tests.begin();
  }
  if (focus == std::ssize(tests)) {
    focus = std::min(std::ranges::find(added, true) - added.begin(), focus - 1);
  }
  return tests.empty() ? std::nullopt : std::optional(static_cast<int>(focus));
}

Result<Step> stepOfChapter(const Story& story, std::string_view number) {
  const std::string_view digits = trim(number);
  int chapter = 0;
  const char* end = std::from_chars(digits.begin(), digits.end(), chapter).ptr;
  if (end != digits.end() || chapter < 1 || chapter > story.chapterCount()) {
    return refuse(quote(number) + " is not a chapter of this story. Give a number from 1 to " +
                  std::to_string(story.chapterCount()) + ".");
  }
  return Step(chapter - 1);
}

} // namespace katascope::story
