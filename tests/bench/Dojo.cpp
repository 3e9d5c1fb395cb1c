#include "app/files/Files.h"
#include "app/slides/Boards.h"
#include "app/stories/DojoFiles.h"
#include "app/stories/StoryLibrary.h"
#include "core/story/StoryFile.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Table.h"

#include <QTemporaryDir>

namespace katascope::bench {
namespace {

/// A solution that grows to 50 lines, and a test for every tenth chapter.
std::string pairsStory(int chapters) {
  story::Story story;
  Lines code;
  Lines tests;
  for (int number = 0; number < chapters; ++number) {
    story::Chapter chapter{.title = "Save",
                           .phase = number % 10 == 0 ? story::Phase::Red : story::Phase::Green,
                           .at = 20.0 * number};
    if (number % 10 == 0) {
      tests.insert(tests.end(), {"def test_" + std::to_string(number / 10) + "():",
                                 "    assert score([]) == 0", ""});
      chapter.changes["test_game.py"] = story::codeOf(tests);
    } else {
      code.resize(1 + number / 4, "    frame = frame + 1");
      code[number * 7 % code.size()] = "    total += rolls[ball + " + std::to_string(number) + "]";
      chapter.changes["game.py"] = story::codeOf(code);
    }
    for (int test = 0; test <= number / 10; ++test) {
      chapter.tests.push_back({"test_" + std::to_string(test), number > 10 * test});
    }
    chapter.score = {number / 10, chapters / 10};
    story.chapters.push_back(std::move(chapter));
  }
  return storyText(story);
}

} // namespace

void benchDojo() {
  const QTemporaryDir evening;
  const std::string text = pairsStory(200);
  QStringList paths;
  for (int pair = 1; pair <= 50; ++pair) {
    paths << evening.filePath(QStringLiteral("%1.story").arg(pair));
    must(saveFile(paths.back(), text));
  }
  std::vector<double> reading;
  std::vector<double> opening;
  DojoFiles files;
  for (int round = 0; round < 5; ++round) {
    files = DojoFiles({evening.path()});
    std::vector<OpenedStory> stories;
    reading.push_back(secondsOf([&] {
      for (const QString& path : std::as_const(paths)) {
        stories.push_back(openStory(path, Colouring::Plain).value());
      }
    }));
    opening.push_back(secondsOf([&] {
      files = files.reread().value();
      Frame{story::BoardSlide(boardOf({files.specs()}, files.rows())), allThemes().front(), {}}
          .image(fullSlide);
    }));
  }
  printAtMost("A board of 50 stories of 200 chapters, read and painted",
              milliseconds(percentile(opening, 0.5)),
              {"reading them", milliseconds(percentile(reading, 0.5))}, 1.5);
  must(saveFile(paths.front(), pairsStory(201)));
  printAtMost("Files read after one pair's save",
              {1.0 * files.reread().value().filesRead(), "files"}, {"those saved", {1, "files"}},
              1);
}

} // namespace katascope::bench
