#include "app/cli/StoryVerb.h"

#include "app/cli/Console.h"
#include "app/cli/KataArguments.h"
#include "app/katas/Stories.h"
#include "core/kata/story/Report.h"

namespace katascope {
namespace {

using story::Story;

AnswerFormat storyFormat(const Arguments& arguments) {
  return arguments.has("json") ? AnswerFormat::Json : AnswerFormat::Text;
}

Result<ExitCode> listStories(const Arguments& arguments, Console& console) {
  if (arguments.has("chapter") || arguments.has("file")) {
    return refuse("Name a story first. Use one of: " + listKatas() + ".");
  }
  for (const Kata& kata : allKatas()) {
    if (kata.tellStory) {
      console.write(
          summaryOf(kata.info.id.toStdString(), kata.tellStory(), storyFormat(arguments)));
    }
  }
  return ExitCode::Done;
}

void countAloud(const Story& story, Step step, Console& console) {
  story.at(step).version->score([&](double share) {
    console.progress("Scoring chapter " + std::to_string(step.index + 1), share);
    return true;
  });
}

Result<ExitCode> runChapters(const Story& story, const Arguments& arguments, Console& console) {
  for (Step step; step.index < story.stepCount(); step = step.next()) {
    countAloud(story, step, console);
    console.write(reportOn(story, step, storyFormat(arguments)));
    console.flush();
  }
  if (storyFormat(arguments) == AnswerFormat::Text) {
    console.write('\n' + story.credit + '\n');
  }
  return ExitCode::Done;
}

Result<ExitCode> tryChapter(const story::Chapter& chapter, const KataArguments& given,
                            const Arguments& arguments, Console& console) {
  return given.input().and_then([&](const KataInput& input) {
    return chapter.version->tryOn(*input.text).map([&](const story::Outcome& outcome) {
      for (const Warnings* warnings : {&input.warnings, &outcome.warnings}) {
        for (const Diagnostic& warning : *warnings) {
          console.warn(warning);
        }
      }
      console.write(reportOn(outcome, storyFormat(arguments)));
      return ExitCode::Done;
    });
  });
}

Result<ExitCode> runOneStory(const Story& story, const KataArguments& given,
                             const Arguments& arguments, Console& console) {
  if (!arguments.has("chapter")) {
    return given.source ? refuse("Say which chapter's code is to answer this, with --chapter N.")
                        : runChapters(story, arguments, console);
  }
  return stepOfChapter(story, *arguments.value("chapter")).and_then([&](Step step) {
    if (given.source) {
      return tryChapter(story.at(step), given, arguments, console);
    }
    countAloud(story, step, console);
    console.write(arguments.has("json") ? reportOn(story, step, AnswerFormat::Json)
                                        : pageOf(story, step));
    return Result<ExitCode>(ExitCode::Done);
  });
}

Result<ExitCode> runStory(const Arguments& arguments, Console& console) {
  if (arguments.words().empty()) {
    return listStories(arguments, console);
  }
  return findStory(QString::fromStdString(arguments.words().front()))
      .and_then([&](const Kata* kata) {
        return KataArguments::from(arguments).and_then([&](const KataArguments& given) {
          return runOneStory(kata->tellStory(), given, arguments, console);
        });
      });
}

} // namespace

Verb storyVerb() {
  return {.name = "story",
          .forms = {"[NAME] [--json]", "NAME --chapter N [INPUT] [--json]"},
          .summary = "list stories, run one's chapters, or try one chapter's code",
          .flags = {{"chapter", "N", "print this chapter, or what its code answers to INPUT"},
                    {"file", "F", "read INPUT from a file, or from standard input if F is -"},
                    {"json", "", "print one JSON object a line"}},
          .run = runStory};
}

} // namespace katascope
