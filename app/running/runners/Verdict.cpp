#include "app/running/runners/Verdict.h"

#include "app/running/runners/TestResults.h"
#include "core/kata/Text.h"

namespace katascope::running {
namespace {

using check::Ending;
using story::Phase;

constexpr std::size_t longestOutput = 16'000;
constexpr std::size_t longestPrints = 4000;

/// Leading spaces may be a diamond's.
std::string kept(const QString& text, std::size_t limit) {
  const auto isInk = [](QChar letter) { return !letter.isSpace(); };
  const qsizetype first = std::ranges::find_if(text, isInk) - text.begin();
  const QString lead = text.left(first).section(u'\n', -1);
  return first == text.size() ? "" : abridged((lead + text.trimmed()).toStdString(), limit);
}

/// Empty unless Katascope had to end it.
std::string whyEnded(const std::string& who, const CommandRun& command) {
  if (command.run.ending == Ending::TimedOut) {
    return who + std::string(story::endlessWords) + QString::number(command.limit).toStdString() +
           " s.";
  }
  return command.run.ending == Ending::Flooded
             ? who + " printed more than " + std::to_string(check::maxOutputBytes >> 20) + " MB."
             : "";
}

/// Empty if what it printed tells.
std::string howItEnded(const std::string& who, const CommandRun& command) {
  if (command.run.ending == Ending::Signalled) {
    return who + " was ended by a signal: " + command.run.signal + '.';
  }
  return trim(command.transcript).empty() && !succeeded(command.run)
             ? who + " exited with " + std::to_string(command.run.exitCode) +
                   " and printed nothing."
             : "";
}

/// Empty unless it failed for want of a program or a library.
std::string whatIsMissing(const std::string& who, const CommandRun& command) {
  const QString printed = QString::fromStdString(command.transcript);
  for (const Runner& runner : allRunners()) {
    if (!succeeded(command.run) && runner.absent.isIn(printed)) {
      return runner.install;
    }
  }
  constexpr int notExecutable = 126;
  constexpr int notFound = 127;
  return command.run.exitCode == notExecutable || command.run.exitCode == notFound
             ? who + " needs a program that is not there, or cannot be started."
             : "";
}

std::string failureOf(const story::TestResult& test) {
  return test.name + " fails" + (test.place.empty() ? "" : " at " + test.place) +
         (test.message.empty() ? "." : ": " + test.message.substr(0, test.message.find('\n')));
}

class TestVerdict {
public:
  TestVerdict(const CommandRun& command, const std::optional<Result<Findings>>& report,
              const Places& places)
      : command_(command), report_(report), places_(places),
        output_(QString::fromStdString(command.run.output)),
        errors_(QString::fromStdString(command.run.errors)), both_(output_ + u'\n' + errors_),
        runner_(identify()), findings_(read()) {}

  story::Results results() {
    findWhatNeverEnded();
    dropWhatIsNoTest();
    story::Results results{.output = wholeOutput(), .printed = kept(prints(), longestPrints)};
    addTests(results, findings_.tests, runner_, places_);
    std::tie(results.phase, results.cause) = judge(results);
    // A part of the tests would pass for all of them, and a mended one for a deleted one.
    if (findings_.namesOnlyFailures && !results.tests.empty()) {
      results.cause = results.cause.empty() ? failureOf(results.tests.front()) : results.cause;
      results.tests.clear();
    }
    return results;
  }

private:
  using Light = std::pair<Phase, std::string>;

  bool isNamedBy(const Runner& runner) const {
    return runner.command.isIn(QString::fromStdString(command_.line));
  }

  const Runner& identify() const {
    static const Runner unknown;
    const auto runners = allRunners();
    auto found =
        std::ranges::find_if(runners, [this](const Runner& one) { return isNamedBy(one); });
    if (found == runners.end()) {
      found =
          std::ranges::find_if(runners, [this](const Runner& one) { return one.sign.isIn(both_); });
    }
    return found == runners.end() ? unknown : *found;
  }

  Findings read() const {
    if (report_ && *report_ && (*report_)->isKnown) {
      return **report_;
    }
    const Console& console = runner_.console;
    if (!console.starts.isGiven() || output_.contains(u"TAP version 1")) {
      Findings tap = report_ ? Findings() : readTap(output_.split(u'\n'));
      return tap.isKnown || report_ ? tap : readTap(both_.split(u'\n'));
    }
    // The user's prints are on the other stream, unless the command has joined the two.
    const QString& own = console.isOnErrors ? errors_ : output_;
    const bool isThere = console.starts.isIn(own) || console.ends.isIn(own);
    Findings found = readConsole(console, (isThere ? own : both_).split(u'\n'));
    const bool isHeard =
        isNamedBy(runner_) && command_.line.find_first_of("|>") == std::string::npos;
    if (found.tests.empty() && isHeard && succeeded(command_.run) && !console.ends.isIn(both_) &&
        !runner_.none.isIn(both_) && !runner_.ran.isIn(both_)) {
      found.whyShort =
          QStringLiteral("No test was found, or the run ended before any had a result.");
    }
    return found;
  }

  // An exit with code 0 looks like a pass to a runner that goes by the code.
  void findWhatNeverEnded() {
    for (FoundTest& test : findings_.tests) {
      const bool isSilentFile = runner_.listsFiles.isGiven() && places_.isOwnFile(test.name) &&
                                runner_.listsFiles.isIn(places_.textOf(test.name));
      if (test.state == FoundTest::State::Passed &&
          (isSilentFile || runner_.unfinished.isIn(test.printed))) {
        test.state = FoundTest::State::Unfinished;
      }
    }
  }

  void dropWhatIsNoTest() {
    std::erase_if(findings_.tests, [this](const FoundTest& test) {
      return places_.isOwnFile(test.name) && (test.state == FoundTest::State::Passed
                                                  ? runner_.listsFiles.isGiven()
                                                  : runner_.none.isIn(test.failures.join(u'\n')));
    });
  }

  QString prints() const {
    if (!runner_.printsInOutput.isGiven() && !runner_.printsInErrors.isGiven()) {
      return findings_.printed;
    }
    QStringList parts = runner_.printsInOutput.allIn(output_, u"printed") +
                        runner_.printsInErrors.allIn(errors_, u"printed");
    parts.removeIf([](const QString& part) { return part.trimmed().isEmpty(); });
    for (QString& part : parts) {
      part.chop(part.endsWith(u'\n') ? 1 : 0);
    }
    return parts.join(u'\n');
  }

  /// With what only the report holds.
  std::string wholeOutput() const {
    QString whole = QString::fromStdString(abridged(command_.transcript, 4 * longestOutput));
    const auto add = [&](const QString& more) {
      const QString last = more.trimmed().section(u'\n', -1).trimmed();
      if (std::cmp_less(whole.size(), 4 * longestOutput) && !whole.contains(last)) {
        whole += u'\n' + more;
      }
    };
    if (report_) {
      for (const FoundTest& test : findings_.tests) {
        add(test.state == FoundTest::State::Failed ? test.failures.join(u'\n') : QString());
      }
      add(runner_.printsInOutput.isGiven() ? QString() : findings_.printed);
    }
    return kept(whole, longestOutput);
  }

  Light judge(const story::Results& results) const {
    const std::string who = "The test command";
    if (std::string why = whyEnded(who, command_); !why.empty()) {
      const bool isNamed =
          !findings_.tests.empty() && findings_.tests.back().state == FoundTest::State::Unfinished;
      return {Phase::Broken,
              why + (isNamed ? " It was in " + results.tests.back().name + '.' : "")};
    }
    if (!std::ranges::all_of(results.tests, &story::TestResult::passed)) {
      static const Pattern fatal(
          QStringLiteral(R"(^(?:fatal runtime error|Fatal Python error): .*)"));
      const QString lastWords = fatal.match(errors_).captured().left(200);
      return {Phase::Red,
              lastWords.isEmpty() ? howItEnded(who, command_) : lastWords.toStdString()};
    }
    if (std::string missing = whatIsMissing(who, command_); !missing.empty()) {
      return {Phase::Broken, missing};
    }
    if (command_.run.ending == Ending::Signalled) {
      return {Phase::Broken, howItEnded(who, command_)};
    }
    if (!findings_.whyShort.isEmpty() || (findings_.isKnown && hasCrashed())) {
      return {Phase::Broken, findings_.whyShort.isEmpty() ? "The run stopped before its end."
                                                          : findings_.whyShort.toStdString()};
    }
    if (const auto light = results.tests.empty() ? judgeWithoutTests(results) : std::nullopt) {
      return *light;
    }
    return {succeeded(command_.run) ? Phase::Green : Phase::Red, howItEnded(who, command_)};
  }

  /// As the shell tells of a program that a signal has ended.
  bool hasCrashed() const { return command_.run.exitCode > 128 && command_.run.exitCode < 160; }

  std::optional<Light> judgeWithoutTests(const story::Results& results) const {
    if (!succeeded(command_.run) && runner_.cannotLoad.isIn(both_)) {
      return Light{Phase::Red, ""};
    }
    if (!results.skipped.empty()) {
      return Light{Phase::Broken, "No test ran, since each was skipped."};
    }
    if (findings_.isKnown || (runner_.none.isIn(both_) && !runner_.ran.isIn(both_))) {
      return Light{Phase::Broken, "No test ran. Is each still named as a test?"};
    }
    return report_ && !*report_ ? std::optional(Light{Phase::Broken, report_->error().message})
                                : std::nullopt;
  }

  const CommandRun& command_;
  const std::optional<Result<Findings>>& report_;
  const Places& places_;
  QString output_;
  QString errors_;
  QString both_;
  const Runner& runner_;
  Findings findings_;
};

} // namespace

std::optional<story::Results> verdictOnBuild(const CommandRun& build) {
  if (succeeded(build.run)) {
    return std::nullopt;
  }
  story::Results results{.phase = Phase::Broken,
                         .output = kept(QString::fromStdString(build.transcript), longestOutput)};
  for (const auto explain : {whyEnded, whatIsMissing, howItEnded}) {
    results.cause = results.cause.empty() ? explain("The build", build) : results.cause;
  }
  return results;
}

story::Results verdictOnTests(const CommandRun& tests,
                              const std::optional<Result<Findings>>& report, const Places& places) {
  return TestVerdict(tests, report, places).results();
}

} // namespace katascope::running
