#include "app/cli/CheckArguments.h"
#include "app/cli/LongWork.h"
#include "app/files/Files.h"
#include "app/running/runners/Suggestions.h"
#include "app/stories/StoryLibrary.h"
#include "app/stories/recording/Recorder.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/story/Edits.h"
#include "core/story/Printing.h"

#include <QFile>
#include <QFileInfo>

namespace katascope {
namespace {

Result<void> addScoring(const Arguments& arguments, record::Request& request) {
  if ((arguments.has("kata") ? 1 : 0) + (arguments.has("cases") ? 1 : 0) !=
      (arguments.has("solve") ? 1 : 0)) {
    return refuse(
        "A score needs both --kata KATA and --solve CMD. --cases FILE may take the kata's place.");
  }
  if (const auto cases = arguments.value("cases")) {
    return pathFromArgument(*cases)
        .and_then([&](const QString& path) { return addCases(request, path, {}); })
        .and_then([&] {
          return CheckArguments::settingsFor(arguments, *request.plan.scoring.value().checker);
        })
        .map([&](const check::Settings& settings) {
          request.plan.scoring.value().settings = settings;
        });
  }
  if (const auto kata = arguments.value("kata")) {
    return CheckArguments::from(arguments, *kata).map([&](const CheckArguments& given) {
      request.plan.commands.kata = given.kata->info.id.toStdString();
      request.plan.commands.options = given.options;
      request.plan.scoring = {given.plan.checker, given.settings};
    });
  }
  for (const Flag& flag : CheckArguments::flags()) {
    if (arguments.has(flag.name)) {
      return refuse("--" + flag.name + " is for a score, which needs --kata and --solve.");
    }
  }
  return {};
}

Result<record::Request> recordRequestFrom(const Arguments& arguments) {
  if (arguments.words().size() != 1) {
    return refuse("Name one repository or story file, as in: katascope record . -o kata.story");
  }
  record::Request request{.testFiles = arguments.values("tests"),
                          .recoversReds = !arguments.has("no-recover")};
  story::Commands& commands = request.plan.commands;
  for (const char* flag : {"rev", "path", "build", "test", "report", "solve"}) {
    if (!utf8::isValid(arguments.value(flag).value_or(""))) {
      return refuse("The value of --" + std::string(flag) + " is not UTF-8.");
    }
  }
  request.history.revision = QString::fromStdString(arguments.value("rev").value_or(""));
  request.history.path = QString::fromStdString(arguments.value("path").value_or(""));
  commands = {.build = arguments.value("build").value_or(""),
              .test = arguments.value("test").value_or(""),
              .report = arguments.value("report").value_or(""),
              .solve = arguments.value("solve").value_or("")};
  return pathFromArgument(arguments.words().front())
      .and_then([&](const QString& source) {
        request.history.source = source;
        return arguments.number("timeout", check::Settings::shortestTimeout,
                                check::Settings::longestTimeout);
      })
      .and_then([&](std::optional<double> timeout) {
        commands.timeout = timeout;
        return arguments.integer("jobs", 1, 256);
      })
      .and_then([&](std::optional<std::int64_t> jobs) {
        request.jobs = static_cast<int>(jobs.value_or(request.jobs));
        return addScoring(arguments, request);
      })
      .map([&] { return request; });
}

Result<QString> storyPathFrom(const Arguments& arguments) {
  auto path = pathFromArgument(arguments.value("output").value_or(""));
  if (path && !isStoryFile(*path)) {
    return refuse("Say where the story is to go, with -o and a name that ends in .story.");
  }
  return path.and_then(checkWritable).and_then([&] { return path; });
}

std::string linesOf(const story::Commands& commands) {
  std::string lines;
  for (const auto& [flag, line] : {std::pair{"  --build ", commands.build},
                                   {"  --test ", commands.test},
                                   {"  --report ", commands.report}}) {
    const QString quoted = QString::fromStdString(line).replace(u'\'', QStringLiteral(R"('\'')"));
    lines += line.empty() ? "" : flag + ('\'' + quoted.toStdString()) + "'\n";
  }
  return lines;
}

/// Fills in the commands that no flag gives, and says what they are.
Result<void> addSuggested(record::Request& request, const Arguments& arguments,
                          StandardStreams& streams) {
  Job job;
  return readHistory(request.history, record::Extent::NewestOnly, job)
      .and_then([&](const record::History& newest) -> Result<void> {
        const auto suggestions = suggestionsFor(newest);
        if (suggestions.empty()) {
          return refuse(
              "The newest commit has no layout that --auto knows. Give --test CMD, and --path "
              "DIR if the project is in a folder.");
        }
        story::Commands& commands = request.plan.commands;
        const story::Commands& usual = suggestions.front().commands;
        commands.build = arguments.value("build").value_or(usual.build);
        commands.test = arguments.value("test").value_or(usual.test);
        // Another command would not write the usual report.
        commands.report =
            arguments.value("report").value_or(arguments.has("test") ? "" : usual.report);
        streams.write(withVisibleControls("As usual for " + suggestions.front().tool.toStdString() +
                                          ":\n" + linesOf(commands)));
        streams.flush();
        return {};
      });
}

std::string adviceOn(const std::vector<running::Suggestion>& suggestions) {
  return suggestions.empty()
             ? "No test was run. To run them, give --test CMD.\n"
             : withVisibleControls(
                   "No test was run. For " + suggestions.front().tool.toStdString() +
                   ", add --auto, which stands for:\n" + linesOf(suggestions.front().commands));
}

/// Copies the file that is at the path, unless the recording holds all of it.
Result<void> keepWhatIsReplaced(const QString& path, record::Recording& made) {
  const auto old = openStory(path, Colouring::Plain);
  if (QFileInfo(path).size() == 0 || (old && goesOnFrom(made.story, *old->spec.opened))) {
    return {};
  }
  QString copy = path;
  for (int number = 1; QFile::exists(copy); ++number) {
    copy = path.left(path.lastIndexOf(u'.')) + QStringLiteral("-old-%1.story").arg(number);
  }
  if (!QFile::copy(path, copy)) {
    return refuse("The story that is there differs, and could not be kept as " +
                  quote(copy.toStdString()) + ".");
  }
  made.warnings.push_back(
      {"The new story does not hold all of the one that was there, which is kept as " +
       withVisibleControls(QFileInfo(copy).fileName().toStdString())});
  return {};
}

Result<ExitCode> runRecord(const Arguments& arguments, StandardStreams& streams) {
  auto request = recordRequestFrom(arguments);
  const auto output = request.and_then([&](const auto&) { return storyPathFrom(arguments); });
  const auto isReady = output.and_then([&](const QString&) {
    return arguments.has("auto") ? addSuggested(*request, arguments, streams) : Result<void>();
  });
  if (!isReady) {
    return Failure(isReady.error());
  }
  const auto recordAndSave = [&](Job& job) {
    auto recording = recordStory(*request, job);
    return recording
        .and_then([&](record::Recording& made) { return keepWhatIsReplaced(*output, made); })
        .and_then([&] { return saveFile(*output, recording->text); })
        .and_then([&] { return std::move(recording); });
  };
  return withProgress("Recording", streams, recordAndSave).map([&](const record::Recording& made) {
    streams.warnOfAll(made.warnings);
    streams.write("Recorded " + tallyOf(made.story) + ".\n");
    streams.write(request->plan.commands.isEmpty() ? adviceOn(made.suggestions) : "");
    return ExitCode::Done;
  });
}

} // namespace

Verb recordVerb() {
  Verb verb{
      .name = "record",
      .forms = {"REPO -o OUT.story [--auto | --test CMD]", "IN.story -o OUT.story --test CMD"},
      .summary = "make a story of a git history, or run a story again",
      .flags = {{"output", "OUT", "the story file to write", 'o'},
                {"rev", "R", "a branch or a range, as git spells it (HEAD)"},
                {"path", "DIR", "only this folder of the repository; commands run in it"},
                {"auto", "", "take the commands that fit the layout; a flag that is given wins"},
                {"build", "CMD", "run first; if it fails, the chapter is broken"},
                {"test", "CMD", "passes with exit code 0; a known runner or TAP names the tests"},
                {"report", "GLOB",
                 "JUnit XML, or JSON of Jest or RSpec, that the test command writes"},
                {"tests", "GLOB", "which files are tests; may be repeated (those named so)"},
                {"no-recover", "", "do not recover the reds that nobody committed"},
                {"timeout", "S", "seconds that each command may take (60; 10 for --solve)"},
                {"jobs", "N", "commits to run at once, if their tests share nothing (1)"},
                {"kata", "KATA", "score each chapter on this kata's cases"},
                {"cases", "FILE", "or on these: a JSON list of input and expected"},
                {"solve", "CMD", "answers those cases, as for check"}},
      .needs = Verb::Needs::EventLoop,
      .run = runRecord,
      .notes = "\nEach CMD is a shell line, run in a temporary copy of each commit. The "
               "repository is only read.\n"};
  std::ranges::move(CheckArguments::flags(), std::back_inserter(verb.flags));
  return verb;
}

} // namespace katascope
