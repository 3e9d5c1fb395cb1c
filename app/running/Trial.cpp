#include "app/running/Trial.h"

#include "app/files/Files.h"
#include "app/running/runners/Readers.h"
#include "core/check/Output.h"
#include "core/kata/Text.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace katascope::running {
namespace {

using check::Ending;
using story::Phase;

/// One project's commands, in its copy.
class CommandRuns {
public:
  CommandRuns(const Plan& plan, const QString& root, const std::string& folder,
              const IsCancelled& isCancelled)
      : plan_(plan), commands_(plan.commands),
        folder_(root + u'/' + QString::fromStdString(folder)),
        shell_{root, folder_.path(), QProcessEnvironment::systemEnvironment(), isCancelled} {
    folder_.mkpath(QStringLiteral("."));
  }

  Result<story::Results> runAll(const Tested& tested) {
    const auto isDue = [this](const std::string& line) {
      return !line.empty() && results_.phase != Phase::Broken;
    };
    return (commands_.build.empty() ? Result<void>() : build())
        .and_then([&] { return isDue(commands_.test) ? test() : Result<void>(); })
        .and_then(
            [&] { return isDue(commands_.solve) && tested ? tested(results_) : Result<void>(); })
        .and_then([&] {
          return isDue(commands_.solve) ? addScore(results_, shell_, commands_, *plan_.scoring)
                                        : Result<void>();
        })
        .map([this] { return results_; });
  }

private:
  Result<check::Run> run(const std::string& line, double seconds) {
    return runProcess(shell_.requestFor(line, seconds));
  }

  QString readable(const std::string& bytes) const {
    return QString::fromStdString(shell_.readable(bytes));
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
           command + " did not end within " + QString::number(commands_.seconds()).toStdString() +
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

  Result<void> build() {
    return run(commands_.build, commands_.seconds()).map([this](const check::Run& ran) {
      if (!wasCutShort("The build", ran) && !succeeded(ran)) {
        fail(Phase::Broken, endOf("The build", ran), ran);
      }
    });
  }

  QStringList reportFiles() const {
    QStringList names;
    QDirIterator files(folder_.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (!commands_.report.empty() && files.hasNext()) {
      const QString name = folder_.relativeFilePath(files.next());
      if (matchesGlob(commands_.report, name.toStdString())) {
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
      return refuse("No report in " + quote(commands_.report) + " holds a test.");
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
    return run(commands_.test, commands_.seconds()).map([&](const check::Run& ran) {
      if (wasCutShort("The test command", ran)) {
        return;
      }
      const auto found = commands_.report.empty() ? readOutput(ran) : readReports(stale);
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

  const Plan& plan_;
  const story::Commands& commands_;
  QDir folder_;
  Shell shell_;
  story::Results results_;
};

} // namespace

Result<void> checkPlan(const Plan& plan) {
  const story::Commands& commands = plan.commands;
  if (!commands.report.empty() && commands.test.empty()) {
    return refuse("A report needs a test command to write it.");
  }
  if (commands.report.starts_with('/') ||
      ('/' + commands.report + '/').find("/../") != std::string::npos) {
    return refuse("Give the report's place inside the project, such as build/reports/*.xml.");
  }
  if (commands.solve.empty() == plan.scoring.has_value()) {
    return refuse("A score needs both a kata and a command that solves it.");
  }
  return plan.scoring ? checkScoring(commands, *plan.scoring) : Result<void>();
}

Result<story::Results> runPlan(const Plan& plan, const Project& project, const std::string& folder,
                               const IsCancelled& isCancelled, const Tested& tested) {
  const QTemporaryDir copy(QDir::tempPath() + QStringLiteral("/katascope-XXXXXX"));
  if (!copy.isValid()) {
    return refuse(QStringLiteral("Cannot make a temporary folder in \"%1\": %2.")
                      .arg(QDir::tempPath(), copy.errorString()));
  }
  // Some tools name their output after the folder, so it has the same name in every run.
  const QString root = QDir(copy.path()).canonicalPath() + QStringLiteral("/project");
  return writeProject(project, root).and_then([&] {
    return CommandRuns(plan, root, folder, isCancelled).runAll(tested);
  });
}

} // namespace katascope::running
