#include "app/running/tracing/Tracing.h"

#include "app/files/Files.h"
#include "app/running/tracing/Tracers.h"
#include "core/check/Judging.h"
#include "core/check/Output.h"
#include "core/kata/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace katascope::running {
namespace {

class Observer {
public:
  Observer(const Program& program, const TracedCase& traced) : program_(program), case_(traced) {}

  Result<trace::Observed> observe(const std::string& input, double seconds) {
    return runProcess(program_.launch(input, seconds))
        .and_then([&](const check::Run& run) -> Result<trace::Observed> {
          if (run.ending == check::Ending::Stopped) {
            return readingCancelled();
          }
          const check::Judgement judged = judge(case_.checker, {&input, 1}, run, seconds);
          // A tracer is slow. An endless program shows what it does in its first steps.
          const double allowed = run.ending == check::Ending::TimedOut ? 6 : 30 + run.seconds;
          return runTraced(program_.launch(input, allowed), hiddenPaths())
              .map([&](const TracedRun& traced) {
                advice_ = traced.advice;
                return trace::Observed{judged.fault ? *judged.fault : judged.findings.front(),
                                       logOf(traced)};
              });
        });
  }

  /// Each file that ran, by the name that its steps have.
  const std::map<std::string, ColouredLines>& files() const { return files_; }
  const std::string& advice() const { return advice_; }

private:
  QStringList hiddenPaths() const {
    QStringList paths;
    for (const std::string& name : program_.hidden) {
      paths << QFileInfo(folder_.filePath(QString::fromStdString(name))).canonicalFilePath();
    }
    return paths;
  }

  /// A file from outside the folder is known by its name alone, which tells nothing private.
  std::string addFile(const std::string& path) {
    constexpr qint64 longest = 1 << 20;
    const QString file = QString::fromStdString(path);
    const QString relative = folder_.relativeFilePath(file);
    std::string name =
        (relative.startsWith(u"../") || QDir::isAbsolutePath(relative) ? QFileInfo(file).fileName()
                                                                       : relative)
            .toStdString();
    while (files_.contains(name)) {
      name.insert(0, "…/");
    }
    const std::string text = check::plainText(bytesAt(file, longest).toStdString());
    const std::vector<std::string_view> lines = splitLines(text);
    files_[name].lines = {lines.begin(), lines.end()};
    return name;
  }

  trace::Log logOf(const TracedRun& traced) {
    trace::Log log = trace::readLog(traced.events, traced.printed);
    for (trace::LoggedStep& step : log.steps) {
      std::string& name = names_[step.file];
      step.file = name.empty() ? name = addFile(step.file) : name;
    }
    std::erase_if(log.steps, [this](const trace::LoggedStep& step) {
      return step.line > std::ssize(files_.at(step.file).lines);
    });
    log.isCut = !log.steps.empty() && (log.isCut || traced.wasEnded);
    return log;
  }

  const Program& program_;
  const TracedCase& case_;
  QDir folder_{QDir(program_.shell.folder).canonicalPath()};
  std::map<std::string, std::string> names_;
  std::map<std::string, ColouredLines> files_;
  std::string advice_;
};

/// A trace is shown and handed out, as a story is.
void dropPrivateParts(trace::Trace& trace, const Shell& shell) {
  const auto tidy = [&](std::string& text) {
    text = text.size() > 4 ? shell.readable(text) : text;
  };
  for (trace::TraceStep& step : trace.steps) {
    for (Variable& variable : step.variables) {
      tidy(variable.value);
    }
    for (std::string* text : {&step.printed, &step.returned, &step.raised}) {
      tidy(*text);
    }
  }
  tidy(trace.message);
  if (!trace.isRight()) {
    tidy(trace.answer.actual);
  }
}

/// An exit code tells little, and gdb sees only a signal or a panic. The program has said more.
void addLastWords(trace::Trace& trace, const std::string& errors) {
  static const QRegularExpression said(
      QStringLiteral(
          R"(what\(\): +(.+)|panicked at '(.+)', |panicked at .*:\n(.+)|(Assertion .+)|\b(\w+(?:Error|Exception)(?::.*)?)$)"),
      QRegularExpression::MultilineOption);
  const std::string words = abridged(said.match(QString::fromStdString(errors))
                                         .capturedTexts()
                                         .mid(1)
                                         .join(QString())
                                         .toStdString(),
                                     300);
  if (words.empty() || trace.verdict != check::Verdict::Crashed) {
    return;
  }
  trace.message = "Your program failed: " + words;
  if (std::string& raised = trace.steps.back().raised; raised == "a panic" || raised == "SIGABRT") {
    raised = words;
  }
}

} // namespace

Result<trace::Trace> traceProgram(const Program& program, const TracedCase& traced) {
  Observer observer(program, traced);
  return observer.observe(traced.input, traced.seconds)
      .and_then([&](const trace::Observed& run) -> Result<trace::Trace> {
        trace::Trace trace{.files = observer.files()};
        const auto twinInput =
            traced.follower.twinOf ? traced.follower.twinOf(traced.input) : std::nullopt;
        const double seconds = run.finding.verdict == check::Verdict::Hung ? 1 : traced.seconds;
        const auto twin = twinInput ? observer.observe(*twinInput, seconds) : refuse("");
        if (program.shell.isCancelled()) {
          return readingCancelled();
        }
        if (run.log.steps.empty()) {
          trace.note = observer.advice();
        } else if (run.log.lacksVariables) {
          trace.note = "To see its variables, compile it with javac -g.";
        }
        follow(trace, run, twin ? &*twin : nullptr, traced.checker, traced.follower);
        if (trace.isCut) {
          trace.note += " The program ran on, and only its first " +
                        counted(trace.steps.size(), "step") + " are kept.";
        }
        trace.note = trim(trace.note);
        addLastWords(trace, *run.finding.errors);
        dropPrivateParts(trace, program.shell);
        return trace;
      });
}

} // namespace katascope::running
