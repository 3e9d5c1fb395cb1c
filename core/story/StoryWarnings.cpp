#include "core/story/StoryWarnings.h"

#include "core/kata/Text.h"
#include "core/kata/json/JsonFields.h"

#include <algorithm>
#include <utility>

namespace katascope::story {
namespace {

/// Only for the first chapter that has any, since a tool that adds a key adds it to them all.
Warnings warningsOnChapters(const std::vector<Chapter>& chapters) {
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    OtherKeys others = chapters[index].otherKeys;
    std::ranges::copy(chapters[index].show.otherKeys, std::back_inserter(others));
    for (const TestResult& test : chapters[index].tests) {
      others.insert(others.end(), test.otherKeys.begin(), test.otherKeys.end());
    }
    if (!others.empty()) {
      return {inChapter(index, warningsOn(others, "key").front())};
    }
  }
  return {};
}

/// Empty if the chapter's "show" fits its files, which are given with their lengths.
std::string slipIn(const Direction& show, const std::map<std::string_view, std::size_t>& files) {
  const int lastMarked = show.mark.empty() ? 0 : *show.mark.rbegin();
  for (const auto& [name, line] : {std::pair{show.file, show.lines ? show.lines->last : 0},
                                   {show.markIn.empty() ? show.file : show.markIn, lastMarked}}) {
    if (!name.empty() && !files.contains(name)) {
      return R"("show" names )" + quote(name) + ", but there is no such file.";
    }
    if (!name.empty() && std::cmp_greater(line, files.at(name))) {
      return R"("show" names line )" + std::to_string(line) + ", but " + quote(name) + " has " +
             counted(files.at(name), "line") + ".";
    }
  }
  return {};
}

Warnings warningsOnSense(const std::vector<Chapter>& chapters) {
  Warnings warnings;
  std::map<std::string_view, std::size_t> files;
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    const Chapter& chapter = chapters[index];
    for (const auto& [name, code] : chapter.changes) {
      if (code) {
        files[name] = code->lines.size();
      } else if (files.erase(name) == 0) {
        warnings.push_back(
            inChapter(index, {quote(name) + " is deleted, but there is no such file."}));
      }
    }
    if (const std::string slip = slipIn(chapter.show, files); !slip.empty()) {
      warnings.push_back(inChapter(index, {slip}));
    }
    if (passes(chapter.phase) && !std::ranges::all_of(chapter.tests, &TestResult::passed)) {
      warnings.push_back(inChapter(
          index, {"Its phase is " + std::string(idOf(chapter.phase)) + ", but a test fails."}));
    }
  }
  return warnings;
}

} // namespace

Diagnostic inChapter(std::size_t index, const Diagnostic& diagnostic) {
  return {"Chapter " + std::to_string(index + 1) + ": " + diagnostic.message};
}

Warnings warningsOnStory(const Story& story) {
  Warnings warnings = warningsOn(story.otherKeys, "key");
  std::ranges::move(warningsOnChapters(story.chapters), std::back_inserter(warnings));
  std::ranges::move(warningsOnSense(story.chapters), std::back_inserter(warnings));
  return warnings;
}

} // namespace katascope::story
