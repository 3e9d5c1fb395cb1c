#include "app/models/record/Commands.h"

#include "app/models/Files.h"
#include "app/models/record/results/Readers.h"
#include "core/check/Output.h"
#include "core/kata/Text.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <ranges>

namespace katascope::record {
namespace {

using check::Ending;
using story::Phase;

/// As in `check`, a word of its own that stands for the input.
const QRegularExpression& inputMark() {
  static const QRegularExpression mark(QStringLiteral(R"((?<=\s)(['"]?)\{\}\1(?=[\s;|&)]|$))"));
  return mark;
}

/// One project's commands, in its copy.
class CommandRuns {
public:
  CommandRuns(ProcessRunner& processes, const Commands& commands, QString root,
              const std::string& folder, const IsCancelled& isCancelled)
      : commands_(commands), root_(std::move(root)),
        folder_(root_ + u'/' + QString::fromStdString(folder)), isCancelled_(isCancelled),
        processes_(processes) {
    folder_.mkpath(QStringLiteral("."));
  }

  Result<story::Results> runAll(const Tested& tested) {
    const auto isDue = [this](const QString& line) {
      return !line.isEmpty() && results_.phase != Phase::Broken;
    };
    return (commands_.build.isEmpty() ? Result<void>() : build())
        .and_then([&] { return isDue(commands_.test) ? test() : Result<void>(); })
        .and_then(
            [&] { return isDue(commands_.solve) && tested ? tested(results_) : Result<void>(); })
        .and_then([&] { return isDue(commands_.solve) ? score() : Result<void>(); })
        .map([this] { return results_; });
  }

private:
  Result<check::Run> run(const QString& line, double seconds, const std::string& input = {}) {
    QStringList words{QStringLiteral("sh"), QStringLiteral("-c"), line};
    if (!input.empty() && line.contains(inputMark())) {
      // The input is an argument of the shell, and never a part of its line.
      words.back().replace(inputMark(), QStringLiteral("\"$1\""));
      words << QStringLiteral("sh") << QString::fromStdString(input);
    }
    return processes_.run(
        {words, folder_.path(), input.empty() ? "" : input + '\n', seconds, isCancelled_});
  }

  /// Without the copy's path, which differs from run to run, or the home folder's, which names a
  /// person.
  QString readable(const std::string& bytes) const {
    QString text = QString::fromStdString(check::plainText(bytes));
    text.remove(folder_.path() + u'/').replace(folder_.path(), QStringLiteral(".")).remove(root_);
    return QDir::home().isRoot() ? text
                                 : text.replace(QDir::homePath() + u'/', QStringLiteral("~/"));
  }

  QStringList linesOf(const check::Run& ran) const {
    return (readable(ran.output) + u'\n' + readable(ran.errors)).split(u'\n');
  }

  void fail(Phase phase, const std::string& cause, const check::Run& ran) {
    const QString printed = withoutStack(linesOf(ran)).join(u'\n');
    results_.phase = phase;
    results_.output = trim(cause + '\n' + abridged(printed.toStdString(), 3000));
  }

  bool wasCutShort(const std::string& command, const check::Run& ran) {
    if (ran.ending == Ending::TimedOut) {
      fail(Phase::Broken,
           command + " did not end within " + QString::number(commands_.timeout).toStdString() +
               " s.",
           ran);
    } else if (ran.ending == Ending::Flooded) {
      fail(Phase::Broken,
           command + " printed more than " + std::to_string(check::maxOutputBytes >> 20) + " MB.",
           {});
    }
    return results_.phase == Phase::Broken;
  }

  static std::string endOf(const std::string& command, const check::Run& ran) {
    if (ran.ending == Ending::Signalled) {
      return command + " was ended by a signal: " + ran.signal + '.';
    }
    return trim(ran.output + ran.errors).empty()
               ? command + " exited with " + std::to_string(ran.exitCode) + " and printed nothing."
               : "";
  }

  static bool succeeded(const check::Run& ran) {
    return ran.ending == Ending::Exited && ran.exitCode == 0;
  }

  Result<void> build() {
    return run(commands_.build, commands_.timeout).map([this](const check::Run& ran) {
      if (!wasCutShort("The build", ran) && !succeeded(ran)) {
        fail(Phase::Broken, endOf("The build", ran), ran);
      }
    });
  }

  QStringList reportFiles() const {
    QStringList names;
    QDirIterator files(folder_.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (!commands_.report.isEmpty() && files.hasNext()) {
      const QString name = folder_.relativeFilePath(files.next());
      if (matchesGlob(commands_.report.toStdString(), name.toStdString())) {
        names << name;
      }
    }
    names.sort();
    return names;
  }

  /// Those that were there before the tests ran, and still are as they were, are stale.
  Result<FoundTests> readReports(const QHash<QString, QDateTime>& stale) const {
    FoundTests tests;
    for (const QString& name : reportFiles()) {
      QFile file(folder_.filePath(name));
      if (stale.value(name) == QFileInfo(file).lastModified() || !file.open(QFile::ReadOnly)) {
        continue;
      }
      const auto read = readJUnit(file.read(check::maxOutputBytes));
      if (!read) {
        return refuse("The report " + quote(name.toStdString()) + " is not XML, at " +
                      read.error().message);
      }
      tests.insert(tests.end(), read->begin(), read->end());
    }
    for (FoundTest& test : tests) {
      test.message = readable(test.message.join(u'\n').toStdString()).split(u'\n');
    }
    if (tests.empty()) {
      return refuse("No report in " + quote(commands_.report.toStdString()) + " holds a test.");
    }
    return tests;
  }

  FoundTests readOutput(const check::Run& ran) const {
    const QStringList lines = linesOf(ran);
    const FoundTests tests = readTap(lines);
    return tests.empty() ? readVerboseOutput(lines) : tests;
  }

  Result<void> test() {
    QHash<QString, QDateTime> stale;
    for (const QString& name : reportFiles()) {
      // Dated back, so that one which is written again within the same tick is known to be new.
      QFile file(folder_.filePath(name));
      if (!QFileInfo(file).isSymLink() && file.open(QFile::ReadOnly)) {
        file.setFileTime(QDateTime::currentDateTime().addSecs(-10), QFile::FileModificationTime);
      }
      stale[name] = QFileInfo(file).lastModified();
    }
    return run(commands_.test, commands_.timeout).map([&](const check::Run& ran) {
      if (wasCutShort("The test command", ran)) {
        return;
      }
      const auto found = commands_.report.isEmpty() ? readOutput(ran) : readReports(stale);
      if (!found) {
        fail(Phase::Broken, found.error().message, ran);
        return;
      }
      results_.tests = resultsOf(*found);
      results_.phase = Phase::Green;
      if (!succeeded(ran) || !std::ranges::all_of(*found, &FoundTest::passed)) {
        fail(Phase::Red, endOf("The test command", ran), ran);
      }
    });
  }

  Result<void> score() {
    const auto solve = [this](const std::string& input, double seconds) {
      return run(commands_.solve, seconds, input);
    };
    return runCheck(*commands_.checker, solve, commands_.checking)
        .map([this](const check::Report& report) {
          const check::CaseCount count = report.count();
          results_.score = {static_cast<int>(count.passes), static_cast<int>(count.wanted())};
          if (const check::Finding* wrong =
                  report.wrongAnswer() ? report.wrongAnswer() : report.fault()) {
            results_.counterexample = counterexampleOf(*wrong);
          } else {
            results_.example = exampleIn(report);
          }
        });
  }

  /// The simplest cases come first, and the very simplest show nothing.
  static std::optional<story::CheckedCase> exampleIn(const check::Report& report) {
    std::optional<story::CheckedCase> example;
    for (const check::CaseResult& right :
         report.cases | std::views::filter(&check::CaseResult::passed) | std::views::take(5)) {
      example = {right.finding.value().comparison};
    }
    return example;
  }

  story::CheckedCase counterexampleOf(const check::Finding& wrong) const {
    constexpr std::size_t longestAnswer = 200'000;
    story::CheckedCase example{wrong.comparison, wrong.words, !wrong.isFault()};
    example.comparison.actual = abridged(wrong.comparison.actual, longestAnswer);
    if (wrong.isFault()) {
      example.message =
          trim(wrong.words + '\n' + abridged(readable(*wrong.errors).toStdString(), 600));
    }
    return example;
  }

  const Commands& commands_;
  QString root_;
  QDir folder_;
  const IsCancelled& isCancelled_;
  ProcessRunner& processes_;
  story::Results results_;
};

} // namespace

Result<void> checkCommands(const Commands& commands) {
  if (!commands.report.isEmpty() && commands.test.isEmpty()) {
    return refuse("A report needs a test command to write it.");
  }
  if (commands.report.startsWith(u'/') || commands.report.split(u'/').contains(u"..")) {
    return refuse("Give the report's place inside the project, such as build/reports/*.xml.");
  }
  if (commands.solve.isEmpty() != (commands.checker == nullptr)) {
    return refuse("A score needs both a kata and a command that solves it.");
  }
  if (commands.solve.contains(inputMark()) && commands.checker->casesPerRun() > 1) {
    return refuse("This kata gives many cases in a run, so they come on standard input alone. Take "
                  "the {} out of the command.");
  }
  return {};
}

Result<story::Results> runCommands(ProcessRunner& processes, const Commands& commands,
                                   const Project& project, const std::string& folder,
                                   const IsCancelled& isCancelled, const Tested& tested) {
  const QTemporaryDir copy(QDir::tempPath() + QStringLiteral("/katascope-XXXXXX"));
  if (!copy.isValid()) {
    return refuse(QStringLiteral("Cannot make a temporary folder in \"%1\": %2.")
                      .arg(QDir::tempPath(), copy.errorString()));
  }
  // Some tools name their output after the folder, so it has the same name in every run.
  const QString root = QDir(copy.path()).canonicalPath() + QStringLiteral("/project");
  return writeProject(project, root).and_then([&] {
    return CommandRuns(processes, commands, root, folder, isCancelled).runAll(tested);
  });
}

} // namespace katascope::record
