#include "app/cli/KataArguments.h"
#include "app/cli/StandardStreams.h"
#include "app/cli/Verb.h"
#include "app/files/Decoding.h"
#include "app/slides/Stories.h"
#include "core/story/Exhibits.h"
#include "core/story/Printing.h"

namespace katascope {
namespace {

using story::Story;

Result<ExitCode> listStories(const Arguments& arguments, StandardStreams& streams) {
  if (arguments.has("chapter") || arguments.has("file")) {
    return refuse("Name a story first. Use one of: " + storyNames().join(u", ").toStdString() +
                  ".");
  }
  for (const QString& name : storiesByKata()) {
    streams.write(summaryOf(name.toStdString(), *storyOf({name}).value(), arguments.format()));
  }
  return ExitCode::Done;
}

Result<ExitCode> listChapters(const Story& story, const Arguments& arguments,
                              StandardStreams& streams) {
  for (Step step; step.index < story.chapterCount(); step = step.next()) {
    streams.write(reportOn(story, step, arguments.format()));
  }
  streams.write(arguments.has("json") ? "" : creditOf(story));
  return ExitCode::Done;
}

Result<ExitCode> tryChapter(const Story& story, Step step, const InputSource& source,
                            const Arguments& arguments, StandardStreams& streams) {
  const story::Exhibits* exhibits = exhibitsOf(story);
  const story::Version* version = exhibits ? exhibits->versionAt(story, step) : nullptr;
  if (!version) {
    return refuse(
        "This chapter's code is not compiled into Katascope, so it cannot answer an input.");
  }
  return readText(source).and_then([&](const std::string& input) {
    return version->tryOn(input).map([&](const story::Outcome& outcome) {
      streams.warnOfAll(outcome.warnings);
      streams.write(reportOn(outcome, arguments.format()));
      return ExitCode::Done;
    });
  });
}

Result<ExitCode> runOneStory(const Story& story, const std::optional<InputSource>& source,
                             const Arguments& arguments, StandardStreams& streams) {
  if (!arguments.has("chapter")) {
    return source ? refuse("Say which chapter's code is to answer this, with --chapter N.")
                  : listChapters(story, arguments, streams);
  }
  return stepOfChapter(story, arguments.value("chapter").value()).and_then([&](Step step) {
    if (source) {
      return tryChapter(story, step, *source, arguments, streams);
    }
    streams.write(arguments.has("json") ? reportOn(story, step, AnswerFormat::Json)
                                        : pageOf(story, step));
    return Result<ExitCode>(ExitCode::Done);
  });
}

Result<ExitCode> runStory(const Arguments& arguments, StandardStreams& streams) {
  if (arguments.words().empty()) {
    return listStories(arguments, streams);
  }
  return storyFrom(arguments.words().front(), Colouring::Plain, streams)
      .and_then(storyOf)
      .and_then([&](const SharedStory& story) {
        return sourceFrom(arguments, 1).and_then([&](const std::optional<InputSource>& source) {
          return runOneStory(*story, source, arguments, streams);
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
