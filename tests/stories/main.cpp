// STORY runs the story's exhibits, and writes their code and results into it.
// STORY STAND-IN challenges its last chapter, and writes the result into it.

#include "app/files/Files.h"
#include "app/katas/Kata.h"
#include "app/models/practice/Plans.h"
#include "app/running/challenge/Challenging.h"
#include "app/stories/StoryLibrary.h"
#include "core/story/StoryFile.h"
#include "tests/stories/Rerun.h"

#include <QCoreApplication>

#include <iostream>

using namespace katascope;

namespace {

Result<story::Story> challenged(story::Story story, const QString& standIn) {
  story::Commands commands = story.commands.value();
  commands.hidden.assign(story.hidden.begin(), story.hidden.end());
  const running::ChallengedProject project{{},
                                           projectAt(story, story.lastChapter()),
                                           allFilesAfter(story.chapters),
                                           practice::planOf(commands, findKataInfo).value()};
  return runChallenge(
             project, Json::parse(readTextFile(standIn).value()), [] { return false; },
             [](const auto&, double) {})
      .and_then([&](const challenge::Challenge& found) -> Result<story::Story> {
        story.chapters.back().challenge = std::make_shared<const challenge::Challenge>(found);
        return found.note.empty() ? Result<story::Story>(story) : refuse(found.note);
      });
}

Result<void> refresh(const QString& path, const QString& standIn) {
  return readTextFile(path)
      .and_then([](const std::string& text) { return story::parseStory(text); })
      .and_then([&](const story::StoryReading& reading) -> Result<story::Story> {
        if (!standIn.isEmpty()) {
          return challenged(reading.story, standIn);
        }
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
  const QCoreApplication application(argc, argv);
  const QStringList arguments = QCoreApplication::arguments();
  const auto done = refresh(arguments.value(1), arguments.value(2));
  std::cerr << (done ? "" : describe(done.error()) + '\n');
  return done ? 0 : 1;
}
