#include "tests/support/Dojos.h"

#include "core/kata/Text.h"
#include "core/story/StoryFile.h"
#include "tests/support/Program.h"

#include <cmath>

namespace katascope::test {

story::Chapter saveAt(double seconds, std::string_view tests, int right) {
  story::Chapter chapter{.title = "Save", .phase = story::Phase::Green, .at = seconds};
  chapter.changes["a.py"] =
      story::codeOf({"x = value" + std::to_string(std::lround(seconds)) + "x"});
  for (const char letter : tests) {
    chapter.tests.push_back({"test_" + lowered({&letter, 1}), letter <= 'Z'});
    chapter.phase = letter <= 'Z' ? chapter.phase : story::Phase::Red;
  }
  chapter.score = right < 0 ? std::nullopt : std::optional(story::Score{right, 26});
  return chapter;
}

QString writePair(const QString& path, const std::string& who,
                  std::vector<story::Chapter> chapters) {
  return writeFile(path, QByteArray::fromStdString(
                             story::storyText({.chapters = std::move(chapters), .who = who})));
}

} // namespace katascope::test
