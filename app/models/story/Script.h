#pragma once

#include "core/kata/story/Exhibit.h"
#include "core/kata/story/Story.h"

#include <QString>

#include <algorithm>

namespace katascope::story {

/// A story as its author writes it: a table in which each entry says what its chapter changes.
///
/// `Judge` holds a kata's versions against the truth; core/diamond/story/Judge.h is the shortest.
template <typename Judge>
struct Script {
  using Code = typename Judge::Code;

  struct Entry {
    Phase phase = Phase::Red;
    /// Left out, the code of the chapter before stands. The first entry needs one.
    std::optional<Exhibit<Code>> code;
    std::vector<Check<Code>> adds;
    /// Drops the tests whose names begin with one of these.
    std::vector<std::string> retires;
    std::function<Figure(const Code&)> figure;
    /// An input to offer in Try it. Left out, that of the chapter before stands.
    std::string suggestion;
    QString title;
    QString text;
    QString notes;
  };

  QString title;
  QString scoreUnit;
  QString inputHint;
  QString credit;
  std::vector<Entry> entries;

  Story tell() const {
    Story story{title.toStdString(), scoreUnit.toStdString(), inputHint.toStdString(),
                credit.toStdString()};
    Code code{};
    Chapter chapter;
    std::vector<Check<Code>> checks;
    std::size_t fresh = 0;
    for (const Entry& entry : entries) {
      if (entry.code) {
        code = entry.code->code;
        chapter.version = versionOf(*entry.code);
      }
      for (const std::string& prefix : entry.retires) {
        std::erase_if(checks, [&](const auto& check) { return check.name.starts_with(prefix); });
      }
      checks.insert(checks.end(), entry.adds.begin(), entry.adds.end());
      fresh = entry.adds.size() + (entry.phase == Phase::Green ? fresh : 0);

      chapter.phase = entry.phase;
      chapter.title = entry.title.toStdString();
      chapter.text = entry.text.toStdString();
      chapter.notes = entry.notes.toStdString();
      chapter.tests = testsOf(checks, fresh, code);
      chapter.figure = bound(entry.figure, code);
      chapter.suggestion = entry.suggestion.empty() ? chapter.suggestion : entry.suggestion;
      story.chapters.push_back(chapter);
    }
    return story;
  }

private:
  template <typename T>
  static std::function<T()> bound(const std::function<T(const Code&)>& function, const Code& code) {
    return function ? std::function<T()>([=] { return function(code); }) : nullptr;
  }

  static std::vector<Test> testsOf(const std::vector<Check<Code>>& checks, std::size_t fresh,
                                   const Code& code) {
    std::vector<Test> tests;
    tests.reserve(checks.size());
    for (const Check<Code>& check : checks) {
      tests.push_back({check.name, tests.size() + fresh >= checks.size(), bound(check.run, code)});
    }
    return tests;
  }

  static std::shared_ptr<const Version> versionOf(const Exhibit<Code>& exhibit) {
    const Code code = exhibit.code;
    const Version::Counter counter = [=](const Progress& progress) {
      return Judge::score(code, progress);
    };
    return std::make_shared<Version>(
        std::string(Judge::folder).append(exhibit.fileName),
        [=](std::string_view input) { return Judge::tryOn(code, input); },
        Judge::isWhole(code) ? counter : nullptr);
  }
};

} // namespace katascope::story
