#include "app/cli/Arguments.h"
#include "app/cli/StandardStreams.h"
#include "app/cli/Verb.h"
#include "app/files/Files.h"
#include "app/katas/Kata.h"
#include "app/stories/StoryLibrary.h"
#include "app/stories/practice/HandOut.h"
#include "app/stories/practice/Starters.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

namespace katascope {
namespace {

Result<ExitCode> startFromChapter(const Arguments& arguments, StandardStreams& streams) {
  const std::vector<std::string>& words = arguments.words();
  if (words.size() != 1 || words[0].empty() || arguments.has("language")) {
    return refuse("With --from, name only a folder, as in: katascope start --from bowling.story "
                  "--chapter 3 table-1");
  }
  const auto story =
      pathFromArgument(arguments.value("from").value())
          .and_then([](const QString& path) { return openStory(path, Colouring::Plain); })
          .and_then([](const OpenedStory& opened) { return storyOf(opened.spec); });
  const auto chapter = story.and_then([&](const SharedStory& told) {
    return stepOfChapter(*told,
                         arguments.value("chapter").value_or(std::to_string(told->chapterCount())));
  });
  return chapter.and_then([&](Step) { return pathFromArgument(words[0]); })
      .and_then([&](const QString& folder) {
        return practice::writeChapter(**story, *chapter, folder,
                                      arguments.value("who").value_or(""));
      })
      .map([&](const Warnings& warnings) {
        streams.warnOfAll(warnings);
        streams.write("Made " + quote(words[0]) + " from chapter " +
                      std::to_string(chapter->index + 1) +
                      (practice::hasCommandsIn(QString::fromStdString(words[0]))
                           ? ". Read its katascope.json, whose commands came with the story, and "
                             "then give that folder to: katascope watch\n"
                           : ".\n"));
        return ExitCode::Done;
      });
}

Result<ExitCode> runStart(const Arguments& arguments, StandardStreams& streams) {
  if (!utf8::isValid(arguments.value("who").value_or(""))) {
    return refuse("The value of --who is not UTF-8.");
  }
  if (arguments.has("from")) {
    return startFromChapter(arguments, streams);
  }
  if (arguments.has("chapter")) {
    return refuse("--chapter is of a story, which --from names.");
  }
  const std::vector<std::string>& words = arguments.words();
  if (words.size() != 2 || words[1].empty() || !arguments.has("language")) {
    return refuse("Name a kata, a language and a folder, as in: katascope start diamond "
                  "--language python my-diamond");
  }
  const auto kata = findKataInfo(QString::fromStdString(words[0]));
  const auto language = kata.and_then([&](const KataInfo*) {
    return practice::findLanguage(QString::fromStdString(arguments.value("language").value()));
  });
  return language.and_then([&](const practice::Language*) { return pathFromArgument(words[1]); })
      .and_then([&](const QString& folder) {
        return writeStarter((*kata)->id, **language, folder, arguments.value("who").value_or(""));
      })
      .map([&] {
        if (const auto toolchain = checkToolchain(**language); !toolchain) {
          streams.warn(toolchain.error());
        }
        streams.write("Made " + quote(words[1]) +
                      ". Its README.md has the rules. To run its tests at each save, give that "
                      "folder to: katascope watch\n");
        return ExitCode::Done;
      });
}

} // namespace

Verb startVerb() {
  std::vector<std::string> languages;
  std::ranges::transform(practice::allLanguages(), std::back_inserter(languages),
                         &practice::Language::id);
  return {.name = "start",
          .forms = {"KATA --language L FOLDER", "--from IN.story [--chapter N] FOLDER"},
          .summary = "make a project to practise in",
          .flags = {{"language", "L", join(languages, "|")},
                    {"from", "IN", "carry on from a story's code"},
                    {"chapter", "N", "as it stands after this chapter (the last)"},
                    {"who", "NAME", "what a dojo's board calls this pair (the folder's name)"}},
          .run = runStart};
}

} // namespace katascope
