// Runs the exhibits of the given story files, and writes their code and results into them.

#include "app/files/Files.h"
#include "app/katas/Kata.h"
#include "core/story/StoryFile.h"
#include "tests/stories/Rerun.h"

#include <QFile>

#include <iostream>

using namespace katascope;

namespace {

Result<void> refresh(const QString& path) {
  return readTextFile(path)
      .and_then([](const std::string& text) { return story::parseStory(text); })
      .and_then([](const story::StoryReading& reading) -> Result<story::Story> {
        const Kata* kata = findKata(QString::fromStdString(reading.story.kata)).value_or(nullptr);
        return kata && kata->exhibits && reading.story.chapters.front().exhibit
                   ? rerun(reading.story, kata->exhibits())
                   : reading.story;
      })
      .and_then(story::writeStory)
      .and_then([&](const std::string& text) { return saveFile(path, text); });
}

} // namespace

int main(int argc, char* argv[]) {
  for (const char* path : std::span(argv + 1, argv + argc)) {
    if (const auto done = refresh(QFile::decodeName(path)); !done) {
      std::cerr << path << ": " << describe(done.error()) << '\n';
      return 1;
    }
  }
  return 0;
}
