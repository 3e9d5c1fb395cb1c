#include "tests/stories/Rerun.h"

#include <algorithm>

namespace katascope::story {
namespace {

/// Each test runs from its first line to the first closing brace at the margin.
Lines codeOfTests(const Lines& all, const std::vector<std::string>& names) {
  Lines lines;
  for (const std::string& name : names) {
    const auto first = std::ranges::find(all, "TEST(" + name + ") {");
    const auto last = std::find(first, all.end(), "}");
    lines.insert(lines.end(), first, last == all.end() ? last : last + 1);
    lines.emplace_back();
  }
  return lines;
}

class Rerun {
public:
  explicit Rerun(const Exhibits& exhibits) : exhibits_(exhibits) {}

  Result<void> remake(Chapter& chapter, const Chapter* before) {
    const ExhibitChoice choice = chapter.exhibit.value_or(ExhibitChoice());
    const auto found = exhibits_.versions.find(choice.version);
    if (found == exhibits_.versions.end()) {
      return refuse(quote(chapter.title) + " chooses the version " + quote(choice.version) +
                    ", which is not in the kata's list.");
    }
    const Version& version = found->second;
    std::erase_if(tests_, [&](const std::string& name) {
      return std::ranges::count(choice.retires, name) > 0;
    });
    tests_.insert(tests_.end(), choice.adds.begin(), choice.adds.end());
    chapter.tests.clear();
    for (const std::string& name : tests_) {
      auto result = version.runTest(name);
      if (!result) {
        return refuse(quote(chapter.title) + " adds the test " + quote(name) +
                      ", which does not exist.");
      }
      chapter.tests.push_back(std::move(*result));
    }
    chapter.phase = phaseAfter(before, chapter.tests);
    chapter.changes.clear();
    setFile(chapter, exhibits_.codeFile, version.lines);
    setFile(chapter, exhibits_.testFile, codeOfTests(exhibits_.tests.lines(), tests_));
    const bool sameCode = before != nullptr && before->exhibit.value().version == choice.version;
    chapter.score = sameCode ? before->score : version.score();
    chapter.figure = version.figure(choice.figure);
    if (!chapter.figure && !choice.figure.empty()) {
      return refuse(quote(chapter.title) + " chooses the figure " + quote(choice.figure) +
                    ", which does not exist.");
    }
    return {};
  }

private:
  void setFile(Chapter& chapter, const std::string& name, const Lines& lines) {
    if (std::exchange(files_[name], lines) != lines) {
      chapter.changes[name] = codeOf(lines);
    }
  }

  const Exhibits& exhibits_;
  std::vector<std::string> tests_;
  std::map<std::string, Lines> files_;
};

} // namespace

Result<Story> rerun(Story story, const Exhibits& exhibits) {
  Rerun run(exhibits);
  const Chapter* before = nullptr;
  for (Chapter& chapter : story.chapters) {
    if (const auto done = run.remake(chapter, before); !done) {
      return Failure(done.error());
    }
    before = &chapter;
  }
  return story;
}

} // namespace katascope::story
