#include "app/files/Files.h"
#include "app/stories/practice/Practice.h"
#include "core/story/StoryFile.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Table.h"

#include <QDir>
#include <QTemporaryDir>

namespace katascope::bench {
namespace {

struct StorySize {
  int chapters;
  int tests;
};

/// A practice's folder, with a story of this size. Gives the story's path.
QString writePractice(const QTemporaryDir& home, StorySize size) {
  const QString folder = home.filePath(QStringLiteral("%1-%2").arg(size.chapters).arg(size.tests));
  story::Story story{.title = "Large"};
  for (int number = 0; number < size.chapters; ++number) {
    story::Chapter& chapter =
        story.chapters.emplace_back(story::Chapter{.title = "Step", .phase = story::Phase::Green});
    chapter.changes["add.py"] =
        story::codeOf({"def add(value):", "    return value + " + std::to_string(number)});
    for (int test = 1; test <= size.tests; ++test) {
      chapter.tests.push_back({"adds " + std::to_string(test), true});
    }
  }
  const story::Commands commands{.test = "seq " + std::to_string(size.tests) +
                                         " | sed 's/.*/ok & - adds &/'"};
  QDir().mkpath(folder);
  return practice::saveCommandsIn(folder, commands)
      .and_then([&] { return saveFile(practice::storyPathIn(folder), storyText(story)); })
      .map([&] { return practice::storyPathIn(folder); })
      .value();
}

double secondsOfSave(const QString& story) {
  const QDir folder = QFileInfo(story).dir();
  practice::Practice practice(folder.path());
  const running::Plan plan{practice::readCommandsIn(folder.path()).value()};
  std::vector<double> samples;
  samples.reserve(7);
  for (int round = 0; round < 7; ++round) {
    samples.push_back(secondsOf([&] {
      must(saveFile(folder.filePath(QStringLiteral("add.py")), std::to_string(round)).and_then([&] {
        return practice.run(plan, [] { return false; }, {});
      }));
    }));
  }
  return percentile(samples, 0.5);
}

QStringList exportOf(const QString& story, const char* flags, const char* ending) {
  return ourCommand("export story") << story << wordsIn(flags) << story + QLatin1StringView(ending);
}

} // namespace

void benchLargeStories() {
  const QTemporaryDir home;
  const QString small = writePractice(home, {190, 20});
  const QString lengthy = writePractice(home, {1900, 20});
  const QString wide = writePractice(home, {190, 200});
  const QString edited = writePractice(home, {500, 140});
  const auto editing = costsOf({{builtProgram("probe_editor"), edited, QStringLiteral("100")},
                                {builtProgram("probe_editor"), edited, QStringLiteral("0")}},
                               1);
  printAtMost("Memory after 100 edits of a 3 MB story", {editing[0].peakMegabytes, "MB"},
              {"opening it", {editing[1].peakMegabytes, "MB"}}, 2);
  const char* const one = "--chapter 100 -o";
  const auto pictures = costsOf(
      {exportOf(small, one, ".png"), exportOf(lengthy, one, ".png"), exportOf(wide, one, ".png")},
      5);
  printAtMost("One PNG of 1,900 chapters", milliseconds(pictures[1].seconds),
              {"of 190", milliseconds(pictures[0].seconds)}, 2);
  printAtMost("One PNG with 200 tests a chapter", milliseconds(pictures[2].seconds),
              {"with 20", milliseconds(pictures[0].seconds)}, 2);
  const auto pages = costsOf({exportOf(writePractice(home, {10, 20}), "-o", ".html"),
                              exportOf(writePractice(home, {100, 20}), "-o", ".html")},
                             3);
  printAtMost("HTML of 100 chapters", milliseconds(pages[1].seconds),
              {"of 10", milliseconds(pages[0].seconds)}, 12);
  const Figure save = milliseconds(secondsOfSave(small));
  printAtMost("A save in a practice of 1,900 chapters", milliseconds(secondsOfSave(lengthy)),
              {"of 190", save}, 12);
  printAtMost("A save with 200 tests a chapter", milliseconds(secondsOfSave(wide)),
              {"with 20", save}, 12);
}

} // namespace katascope::bench
