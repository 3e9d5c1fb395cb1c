#include "app/cli/DojoVerb.h"

#include "app/cli/Arguments.h"
#include "app/cli/StandardStreams.h"
#include "app/cli/Verb.h"
#include "app/cli/WindowVerbs.h"
#include "app/files/Files.h"
#include "app/slides/Boards.h"
#include "app/slides/Talks.h"
#include "app/talks/TalkFile.h"
#include "app/window/MainWindow.h"
#include "app/window/PageStack.h"

#include <QFile>

namespace katascope {
namespace {

Result<QStringList> dojoPathsFrom(std::span<const std::string> words) {
  QStringList paths;
  for (const std::string& word : words) {
    const auto path = pathFromArgument(word);
    if (!path) {
      return Failure(path.error());
    }
    paths << *path;
  }
  if (paths.isEmpty()) {
    return refuse("Name the stories, the practices or their folder, as in: katascope dojo evening");
  }
  return paths;
}

Result<void> writeRetrospective(const DojoFiles& files, const std::string& name) {
  const auto path = pathFromArgument(name);
  if (path && (!isTalkFile(*path) || QFile::exists(*path))) {
    return refuse(isTalkFile(*path)
                      ? quote(name) +
                            " is there already, and may have been edited. Give another name."
                      : "A retrospective is a talk. Give -o a name that ends in .kata.");
  }
  Job job;
  return path
      .and_then([&](const QString&) {
        return retrospectiveOf({files.specs()}, story::Dojo(files.rows()), job);
      })
      .and_then(writeTalk)
      .and_then([&](const std::string& bytes) { return saveFile(*path, bytes); });
}

bool opensBoard(const Arguments& arguments) {
  return !arguments.has("json") && !arguments.has("output");
}

Result<ExitCode> runDojo(const Arguments& arguments, StandardStreams& streams) {
  if (opensBoard(arguments)) {
    const auto paths = dojoPathsFrom(arguments.words());
    return paths.and_then([](const QStringList& given) { return DojoFiles(given).checkPaths(); })
        .map([&] {
          return runWindow([&](MainWindow& window) { window.pages().visitDojo(*paths); });
        });
  }
  return dojoFrom(arguments.words(), streams)
      .and_then([&](const DojoFiles& files) {
        for (const story::SharedRow& row :
             arguments.has("json") ? files.rows() : std::vector<story::SharedRow>()) {
          streams.write(jsonOf(*row));
        }
        const auto output = arguments.value("output");
        return output ? writeRetrospective(files, *output) : Result<void>();
      })
      .map([] { return ExitCode::Done; });
}

} // namespace

Result<DojoFiles> dojoFrom(std::span<const std::string> words, AnswerSink& sink) {
  return dojoPathsFrom(words)
      .and_then([](const QStringList& paths) { return DojoFiles(paths).reread(); })
      .and_then([&](DojoFiles files) -> Result<DojoFiles> {
        sink.warnOfAll(files.warnings());
        if (files.rows().empty()) {
          return refuse(
              "There is no story there that can be read. A practice has one after its first run.");
        }
        return files;
      });
}

Verb dojoVerb() {
  return {.name = "dojo",
          .forms = {"PATH... [--json] [-o OUT.kata]"},
          .summary = "show several stories on one clock",
          .flags = {{"json", "", "print one JSON object for each pair, and open no window"},
                    {"output", "OUT", "write a retrospective, and open no window", 'o'}},
          .needs = Verb::Needs::EventLoop,
          .run = runDojo,
          .notes = "\nEach PATH is a story, a practice, or a folder that holds those. Nothing in "
                   "them is run.\n",
          .opensWindow = opensBoard};
}

} // namespace katascope
