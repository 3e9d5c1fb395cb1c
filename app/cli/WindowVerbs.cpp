#include "app/cli/WindowVerbs.h"

#include "app/cli/KataArguments.h"
#include "app/cli/StandardStreams.h"
#include "app/cli/Verb.h"
#include "app/files/Files.h"
#include "app/slides/Stories.h"
#include "app/window/MainWindow.h"
#include "app/window/PageStack.h"
#include "app/window/story/StoryController.h"
#include "app/window/talk/TalkController.h"
#include "core/kata/Text.h"

#include <QApplication>
#include <QFile>

namespace katascope {
namespace {

Result<ExitCode> runBare(const Arguments& arguments, StandardStreams& /*streams*/) {
  if (arguments.words().size() > 1) {
    return refuse("Only one file can be opened, so " + quote(arguments.words()[1]) +
                  " is too much.");
  }
  return pathFromArgument(arguments.words().empty() ? "" : arguments.words().front())
      .map([](const QString& path) {
        return runWindow([&](MainWindow& window) {
          window.pages().restore();
          if (!path.isEmpty()) {
            window.openFile(path);
          } else {
            window.welcomeNewcomer();
            // Only here, since it would take the place of whatever was asked for.
            window.stories().document().recover();
          }
        });
      });
}

Result<ExitCode> showKata(const Arguments& arguments, StandardStreams& streams) {
  const auto given = KataArguments::from(arguments);
  const auto input = given.and_then(&KataArguments::input);
  const auto solvedInput =
      input.and_then([&](const KataInput& read) { return given->kata->info.solve(read); });
  const auto number = solvedInput.and_then([&](const SolvedInputPtr& solved) {
    report(*solved, streams);
    return arguments.integer("step", 0, solved->stepCount() - 1);
  });
  return number.map([&](std::optional<std::int64_t> step) {
    return runWindow([&](MainWindow& window) {
      window.pages().showSlide({KataSpec{given->kata->info.id, *input}},
                               step ? std::optional(Step(static_cast<int>(*step))) : std::nullopt);
    });
  });
}

Result<ExitCode> showStory(const Arguments& arguments, StandardStreams& streams) {
  const std::vector<std::string>& words = arguments.words();
  if (words.size() != 2 || arguments.has("step") || arguments.has("file")) {
    return refuse("A story takes only a name and a chapter, as in: show story snail --chapter 3.");
  }
  for (const Flag& flag : Verb{.takesKata = true}.allFlags()) {
    if (arguments.has(flag.name)) {
      streams.warn({"--" + flag.name + " is ignored, since it belongs with a kata."});
    }
  }
  return storyFrom(words[1], Colouring::Coloured, streams).and_then([&](const StorySpec& spec) {
    const std::string chapter = arguments.value("chapter").value_or("1");
    return stepOfChapter(*storyOf(spec).value(), chapter).map([&](Step step) {
      return runWindow([&](MainWindow& window) {
        if (spec.opened) {
          window.stories().document().adopt(spec.opened, spec.story, {});
        }
        window.pages().showSlide({spec.opened ? window.stories().spec() : spec}, step);
      });
    });
  });
}

Result<ExitCode> runShow(const Arguments& arguments, StandardStreams& streams) {
  if (!arguments.words().empty() && lowered(arguments.words().front()) == "story") {
    return showStory(arguments, streams);
  }
  if (arguments.has("chapter")) {
    return refuse("--chapter is for a story, as in: show story snail --chapter 3.");
  }
  return showKata(arguments, streams);
}

} // namespace

ExitCode runWindow(const std::function<void(MainWindow&)>& prepare) {
  MainWindow window;
  window.talks().document().recover();
  prepare(window);
  window.show();
  QApplication::exec();
  return ExitCode::Done;
}

Verb bareVerb() {
  return {.name = "",
          .forms = {"[FILE.kata | FILE.story | FILE.trace]"},
          .summary = "open the window",
          .needs = Verb::Needs::Display,
          .run = runBare};
}

Verb showVerb() {
  return {.name = "show",
          .forms = {"KATA [INPUT] [--step N]", "story NAME [--chapter N]"},
          .summary = "open the window on this",
          .flags = {{"step", "N", "open paused at this step, counted from 0"},
                    {"chapter", "N", "open a story at this chapter, counted from 1"}},
          .takesKata = true,
          .needs = Verb::Needs::Display,
          .run = runShow};
}

} // namespace katascope
