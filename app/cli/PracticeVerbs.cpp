#include "app/cli/Arguments.h"
#include "app/cli/LongWork.h"
#include "app/cli/StandardStreams.h"
#include "app/files/Files.h"
#include "app/katas/Kata.h"
#include "app/models/practice/PracticeModel.h"
#include "app/system/Interruption.h"
#include "core/challenge/ChallengeJson.h"
#include "core/challenge/Printing.h"
#include "core/kata/Text.h"
#include "core/kata/json/Json.h"
#include "core/story/Printing.h"

#include <QDir>
#include <QEventLoop>

namespace katascope {
namespace {

using practice::PracticeModel;

Result<QString> practiceFolderFrom(const Arguments& arguments, const std::string& verb) {
  if (arguments.words().size() != 1) {
    return refuse("Name one folder, as in: katascope " + verb + " .");
  }
  const std::string named = quote(arguments.words().front());
  auto folder = pathFromArgument(arguments.words().front());
  if (folder && !QFileInfo(*folder).isDir()) {
    return refuse(named + " is not a folder.");
  }
  if (folder && !practice::hasCommandsIn(*folder)) {
    const story::Commands usual = practice::Practice(*folder)
                                      .open([] { return false; })
                                      .value_or(practice::Practice::Opening())
                                      .suggested;
    Json commands{{"build", usual.build},
                  {"test", usual.test.empty() ? "make test" : usual.test},
                  {"report", usual.report}};
    return refuse(named + " has no katascope.json. Make a project with \"katascope start\", or " +
                  "write that file with your own commands, such as: " + commands.dump());
  }
  return folder;
}

/// Why the last chapter is not green, and what it still gets wrong if that is wanted.
std::string detailsOfRun(const story::Story& practice, bool withSmallestFailure) {
  story::Chapter run = practice.chapters.back();
  run.output = needsOutput(run) && !passes(run.phase) ? run.output : "";
  run.printed = passes(run.phase) ? "" : run.printed;
  std::erase_if(run.tests, std::mem_fn(&story::TestResult::passed));
  run.score.reset();
  run.counterexample = withSmallestFailure ? run.counterexample : std::nullopt;
  return withVisibleControls(story::resultsOf({.chapters = {run}}, Step()));
}

std::string reportOnRun(const PracticeModel& model, const Arguments& arguments) {
  const story::Story& story = *model.story();
  std::string text = reportOn(story, story.lastChapter(), arguments.format());
  if (arguments.has("json")) {
    return text;
  }
  text += detailsOfRun(story, arguments.has("hint"));
  const auto& wrong = story.chapters.back().counterexample;
  const auto test =
      wrong && arguments.has("hint") ? model.testOf(wrong->comparison.input) : std::nullopt;
  return test ? text + "As a test:" + *test : text;
}

ExitCode watchFolder(const QString& folder, const Arguments& arguments, StandardStreams& streams) {
  const Interruption interruption;
  const bool once = arguments.has("once");
  ExitCode code = ExitCode::Done;
  std::set<std::string> warned;
  bool hasRun = false;
  QEventLoop loop;
  PracticeModel model(findKataInfo, PracticeModel::Host::CommandLine);
  QObject::connect(&model, &PracticeModel::ran, [&] {
    hasRun = true;
    for (const Diagnostic& warning : model.warnings()) {
      if (warned.insert(warning.message).second) {
        streams.warn(warning);
      }
    }
    streams.write(reportOnRun(model, arguments));
    code = passes(model.story()->chapters.back().phase) ? ExitCode::Done : ExitCode::CheckFailed;
    if (!streams.flush() || once) {
      loop.quit();
    }
  });
  // Once it is watching, a fault is for the next save to mend.
  QObject::connect(&model, &PracticeModel::refused, [&](const Diagnostic& problem) {
    hasRun ? streams.warn(problem) : streams.fail(problem);
    if (!hasRun) {
      loop.quit();
    }
  });
  QObject::connect(&model, &PracticeModel::changed, [&] {
    using enum PracticeModel::State;
    const std::map<PracticeModel::State, std::string> words{{Testing, "Running the tests"},
                                                            {Scoring, "Scoring"},
                                                            {Watching, "Watching. Ctrl-C ends it"}};
    if (once && model.state() == Testing) {
      model.stopWatching();
    }
    streams.status(words.contains(model.state()) ? words.at(model.state()) : "");
  });
  QTimer listener;
  QObject::connect(&listener, &QTimer::timeout, [&] {
    if (Interruption::isRequested()) {
      model.stop();
      loop.quit();
    }
  });
  listener.start(std::chrono::milliseconds(40));
  model.open(folder, PracticeModel::FirstRun::AtOnce);
  loop.exec();
  streams.flush();
  return code;
}

Result<ExitCode> runChallengeVerb(const Arguments& arguments, StandardStreams& streams) {
  const auto folder = practiceFolderFrom(arguments, "challenge");
  return folder.and_then(practice::readCommandsIn)
      .and_then([&](const story::Commands& commands) {
        return practice::planOf(commands, findKataInfo, *folder);
      })
      .and_then([&](const running::Plan& plan) {
        return withProgress("Challenging", streams, [&](Job& job) {
          return practice::Practice(QDir::cleanPath(QDir(*folder).absolutePath()))
              .challenge(plan, job.cancellation(),
                         [&](const challenge::Challenge&, double share) { job.report(share); });
        });
      })
      .map([&](const practice::Progress& progress) {
        const challenge::Challenge& found =
            *progress.story->at(progress.story->lastChallenged().value()).challenge;
        if (!found.note.empty()) {
          streams.warn({found.note});
        }
        streams.write(arguments.has("json") ? jsonLine(jsonOf(found)) : textOf(found));
        return found.findsAnything() ? ExitCode::CheckFailed : ExitCode::Done;
      });
}

} // namespace

Verb challengeVerb() {
  return {.name = "challenge",
          .forms = {"FOLDER [--json]"},
          .summary = "find what a practice's tests miss or get wrong",
          .flags = {{"json", "", "print the result as one JSON object"}},
          .needs = Verb::Needs::EventLoop,
          .run = runChallengeVerb,
          .notes = "\nIt exits with 1 if it finds anything, and keeps the result in "
                   "FOLDER/practice.story.\n"};
}

Verb watchVerb() {
  return {.name = "watch",
          .forms = {"FOLDER [--once] [--json]"},
          .summary = "run its tests at each save, and keep the history",
          .flags = {{"once", "", "run once; exit with 0 if the tests pass, else 1"},
                    {"hint", "", "also print the smallest case that still fails"},
                    {"json", "", "print each run as story --json prints a chapter"}},
          .needs = Verb::Needs::EventLoop,
          .run =
              [](const Arguments& arguments, StandardStreams& streams) {
                return practiceFolderFrom(arguments, "watch").map([&](const QString& folder) {
                  return watchFolder(folder, arguments, streams);
                });
              },
          .notes = "\nIt runs the commands in FOLDER/katascope.json, in a temporary copy, and adds "
                   "each run to\nFOLDER/practice.story.\n"};
}

} // namespace katascope
