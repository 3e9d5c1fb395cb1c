#include "app/cli/StoryVerb.h"

#include "app/cli/Console.h"
#include "app/cli/KataArguments.h"
#include "app/katas/Stories.h"
#include "app/models/Decoding.h"
#include "core/story/Exhibits.h"
#include "core/story/Report.h"

namespace katascope {
namespace {

using story::Story;

AnswerFormat storyFormat(const Arguments& arguments) {
  return arguments.has("json") ? AnswerFormat::Json : AnswerFormat::Text;
}

Result<ExitCode> listStories(const Arguments& arguments, Console& console) {
  if (arguments.has("chapter") || arguments.has("file")) {
    return refuse("Name a story first. Use one of: " + storyNames().join(u", ").toStdString() +
                  ".");
  }
  for (const QString& name : storiesByKata()) {
    console.write(summaryOf(name.toStdString(), *storyOf({name}).value(), storyFormat(arguments)));
  }
  return ExitCode::Done;
}

Result<ExitCode> listChapters(const Story& story, const Arguments& arguments, Console& console) {
  for (Step step; step.index < story.stepCount(); step = step.next()) {
    console.write(reportOn(story, step, storyFormat(arguments)));
  }
  console.write(arguments.has("json") ? "" : creditOf(story));
  return ExitCode::Done;
}

Result<ExitCode> tryChapter(const Story& story, Step step, const InputSource& source,
                            const Arguments& arguments, Console& console) {
  const story::Exhibits* exhibits = exhibitsOf(story);
  const story::Version* version = exhibits ? exhibits->versionAt(story, step) : nullptr;
  if (!version) {
    return refuse(
        "This chapter's code is not compiled into Katascope, so it cannot answer an input.");
  }
  return readText(source).and_then([&](const DecodedText& input) {
    return version->tryOn(input.text).map([&](const story::Outcome& outcome) {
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

Result<ExitCode> runOneStory(const Story& story, const std::optional<InputSource>& source,
                             const Arguments& arguments, Console& console) {
  if (!arguments.has("chapter")) {
    return source ? refuse("Say which chapter's code is to answer this, with --chapter N.")
                  : listChapters(story, arguments, console);
  }
  return stepOfChapter(story, *arguments.value("chapter")).and_then([&](Step step) {
    if (source) {
      return tryChapter(story, step, *source, arguments, console);
    }
    console.write(arguments.has("json") ? reportOn(story, step, AnswerFormat::Json)
                                        : pageOf(story, step));
    return Result<ExitCode>(ExitCode::Done);
  });
}

Result<ExitCode> runStory(const Arguments& arguments, Console& console) {
  if (arguments.words().empty()) {
    return listStories(arguments, console);
  }
  return storyFrom(arguments.words().front(), Colouring::Plain, console)
      .and_then(storyOf)
      .and_then([&](const SharedStory& story) {
        return sourceFrom(arguments, 1).and_then([&](const std::optional<InputSource>& source) {
          return runOneStory(*story, source, arguments, console);
        });
      });
}

} // namespace

Verb storyVerb() {
  return {.name = "story",
          .forms = {"[NAME] [--json]", "NAME --chapter N [INPUT] [--json]"},
          .summary = "list stories or one's chapters, or try a chapter's code",
          .flags = {{"chapter", "N", "print this chapter, or what its code answers to INPUT"},
                    {"file", "F", "read INPUT from a file, or from standard input if F is -"},
                    {"json", "", "print one JSON object a line"}},
          .run = runStory,
          .notes = "\nNAME may also be the path of a .story file.\n"};
}

} // namespace katascope
