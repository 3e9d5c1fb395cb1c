#include "app/cli/CheckArguments.h"
#include "app/cli/LongWork.h"
#include "app/cli/WindowVerbs.h"
#include "app/files/Files.h"
#include "app/models/trace/Traces.h"
#include "app/window/MainWindow.h"
#include "app/window/PageStack.h"
#include "app/window/trace/TracePage.h"
#include "core/kata/Text.h"
#include "core/trace/TraceFile.h"

#include <QFileInfo>

namespace katascope {
namespace {

bool showsTrace(const Arguments& arguments) {
  return !arguments.has("output") && !arguments.has("json");
}

/// The kata's own flags are accepted, as by `check`, and those that change nothing are dropped.
Options optionsOfCheck(const CheckArguments& given) {
  return acceptedOptions(given.kata->info.check().options, given.options);
}

Result<TraceSubject> practiceSubjectFrom(const Arguments& arguments) {
  const std::string& word = arguments.words().front();
  const auto folder = pathFromArgument(word);
  if (folder && !practice::hasCommandsIn(*folder)) {
    return refuse(quote(word) + " is no folder with a katascope.json. To trace a command, put -- "
                                "before it, as in: katascope trace snail -- python3 snail.py");
  }
  return folder.and_then(practice::readCommandsIn)
      .and_then([&](const story::Commands& commands) {
        const auto practice =
            std::make_shared<practice::Practice>(QFileInfo(*folder).absoluteFilePath());
        return subjectOf(practice, commands, findKataInfo);
      })
      .and_then([&](TraceSubject subject) {
        return CheckArguments::from(arguments, subject.kata->id.toStdString())
            .map([&](const CheckArguments& given) {
              Options options = optionsOfCheck(given);
              options.merge(subject.options);
              subject.options = options;
              const double timeout =
                  arguments.has("timeout") ? given.settings.timeout : subject.settings.timeout;
              subject.settings = given.settings;
              subject.settings.timeout = timeout;
              return subject;
            });
      });
}

Result<TraceSubject> subjectFrom(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  const std::size_t dashes = arguments.wordsBeforeDashes().value_or(words.size());
  if (dashes == 0 || (arguments.wordsBeforeDashes() && dashes == words.size())) {
    return refuse("Name a practice's folder, or a kata and your command, as in: katascope trace "
                  "snail -- python3 snail.py");
  }
  if (!arguments.wordsBeforeDashes()) {
    return practiceSubjectFrom(arguments);
  }
  return CheckArguments::from(arguments, words.front()).map([&](const CheckArguments& given) {
    const auto command = std::span(words).subspan(dashes);
    return subjectOf(given.kata->info, optionsOfCheck(given), given.settings,
                     {{command.begin(), command.end()}});
  });
}

Result<QString> tracePathFrom(const Arguments& arguments) {
  auto path = pathFromArgument(arguments.value("output").value_or(""));
  if (!path || !arguments.has("output")) {
    return path;
  }
  return isTraceFile(*path) ? checkWritable(*path).and_then([&] { return path; })
                            : refuse("Give -o a name that ends in .trace.");
}

Result<ExitCode> runTrace(const Arguments& arguments, StandardStreams& streams) {
  const auto path = tracePathFrom(arguments);
  const auto subject = path.and_then([&](const QString&) { return subjectFrom(arguments); });
  if (!subject) {
    return Failure(subject.error());
  }
  const std::vector<std::string>& words = arguments.words();
  const auto given =
      std::span(words).first(arguments.wordsBeforeDashes().value_or(words.size())).subspan(1);
  const auto input =
      given.empty() ? std::nullopt : std::optional(join({given.begin(), given.end()}, " "));
  auto traced = withProgress(
      "Tracing", streams, [&](Job& job) { return traceOf(*subject, input, job.cancellation()); });
  const auto saved = traced.and_then([&](const trace::Trace& trace) {
    return path->isEmpty() ? Result<void>() : saveFile(*path, writeTrace(trace));
  });
  return saved.map([&] {
    const auto trace = std::make_shared<const trace::Trace>(std::move(*traced));
    if (!trace->note.empty()) {
      streams.warn({trace->note});
    }
    if (arguments.has("json")) {
      streams.write(jsonLine(traceJson(*trace)));
    } else if (showsTrace(arguments)) {
      runWindow([&](MainWindow& window) {
        window.pages().turnTo(
            static_cast<int>(findKata(subject->kata->id).value() - allKatas().data()), 0);
        window.pages().visitTrace(*subject).model().adopt(trace);
      });
    } else {
      streams.write(
          withVisibleControls(counted(trace->steps.size(), "step") + ". " +
                              (trace->isRight() ? "The answer is right." : trace->message) + '\n'));
    }
    return trace->isRight() ? ExitCode::Done : ExitCode::CheckFailed;
  });
}

} // namespace

Verb traceVerb() {
  Verb verb{.name = "trace",
            .forms = {"KATA [INPUT] -- COMMAND...", "FOLDER [INPUT]"},
            .summary = "follow someone's program, line by line",
            .flags = {{"output", "OUT.trace", "write the trace, and open no window", 'o'},
                      {"json", "", "print the trace as one JSON object, and open no window"},
                      {"timeout", "S", "seconds that a run with no tracer may take (10)"}},
            .needs = Verb::Needs::EventLoop,
            .run = runTrace,
            .notes =
                "\nWith no INPUT it takes the smallest case that fails. COMMAND is as for check.\n",
            .opensWindow = showsTrace};
  std::ranges::move(CheckArguments::flags(), std::back_inserter(verb.flags));
  return verb;
}

} // namespace katascope
