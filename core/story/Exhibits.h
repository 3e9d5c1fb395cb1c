#pragma once

#include "core/kata/Listing.h"
#include "core/kata/Text.h"
#include "core/story/Exhibit.h"
#include "core/story/Story.h"

#include <cctype>

namespace katascope::story {

/// One state of a story's code, compiled in. Any thread may use it.
struct Version {
  Lines lines;
  /// Runs the code on a user's input. Refuses input that the kata cannot read.
  std::function<Result<Outcome>(std::string_view input)> tryOn;
  /// Nothing for a test that does not exist.
  std::function<std::optional<TestResult>(const std::string& name)> runTest;
  /// May take seconds. Nothing for code that is not yet a whole solution.
  std::function<std::optional<Score>()> score;
  std::function<std::optional<Figure>(const std::string& name)> figure;
};

/// The compiled code behind a kata's story. The story file is made by running it, and Try it runs
/// it live. A story can be shown without it.
struct Exhibits {
  /// What the story calls the two files, such as "Diamond.cpp" and "DiamondTest.cpp".
  std::string codeFile;
  std::string testFile;
  Listing tests;
  std::map<std::string, Version> versions{};

  /// The version whose code this chapter shows. Null if there is none.
  const Version* versionAt(const Story& story, Step step) const;
};

/// What stands in the namespace of that name. A line `using namespace other;` stands for the
/// other's lines.
Lines linesOfVersion(const Lines& all, const std::string& name);

/// `Judge` holds a kata's versions against the truth; core/diamond/story/Judge.h is the shortest.
template <typename Judge>
Exhibits gatherExhibits() {
  const std::string kata = Judge::kata;
  const std::string folder = kata + "/story/exhibits/";
  const std::string name = capitalised(kata);
  const Listing versions(embeddedSource(folder + "Versions.cpp"));
  Exhibits exhibits{name + ".cpp", name + "Test.cpp",
                    Listing(embeddedSource(folder + "Tests.cpp"))};
  for (const auto& entry : Judge::versions()) {
    const auto code = entry.second;
    const auto runTest = [code](const std::string& test) -> std::optional<TestResult> {
      const auto found = Judge::tests().find(test);
      if (found == Judge::tests().end()) {
        return std::nullopt;
      }
      const auto fixture = found->second(code);
      return TestResult{
          .name = test, .passed = fixture.passed, .outcome = fixture.outcome().value()};
    };
    exhibits.versions[entry.first] = {
        linesOfVersion(versions.lines(), entry.first),
        [code](std::string_view input) { return Judge::tryOn(code, input); }, runTest,
        [code] { return Judge::score(code); },
        [code](const std::string& figure) { return Judge::figure(code, figure); }};
  }
  return exhibits;
}

template <typename Judge>
const Exhibits& exhibitsOf() {
  static const Exhibits all = gatherExhibits<Judge>();
  return all;
}

} // namespace katascope::story
