#include "tests/support/Solutions.h"

#include "core/kata/Text.h"

#include <QTest>

namespace katascope::test {

namespace {

QStringList& allHints() {
  static QStringList hints;
  return hints;
}

} // namespace

check::Runner runnerOf(Solver solver) {
  return [solver = std::move(solver)](const std::string& input, double) -> Result<check::Run> {
    try {
      return check::Run{.output = solver(input)};
    } catch (const std::exception& thrown) {
      return check::Run{.errors = thrown.what(), .exitCode = 1};
    }
  };
}

Solver lineByLine(Solver solver) {
  return [solver = std::move(solver)](const std::string& input) {
    std::string output;
    for (const std::string_view line : splitLines(input)) {
      output += solver(std::string(line)) + '\n';
    }
    return output;
  };
}

check::Report checkOf(const check::Checker& checker, Solver solver, std::uint64_t seed) {
  return runCheck(checker, runnerOf(std::move(solver)), {.seed = seed}).value();
}

void addMistakeColumns() {
  QTest::addColumn<Solver>("solver");
  QTest::addColumn<QString>("smallest");
  allHints().clear();
}

void addMistake(const char* hint, const Solver& solver, const char* smallest) {
  QTest::newRow(hint) << solver << smallest;
  allHints() << QString::fromUtf8(hint);
}

check::Report reportOnMistake(const check::Checker& checker) {
  QFETCH(Solver, solver);
  check::Report report = checkOf(checker, solver);
  const QString own = QString::fromUtf8(QTest::currentDataTag());
  for (const QString& words : allHints()) {
    if (hintOf(report).contains(words) != own.contains(words)) {
      throw std::runtime_error(("The hint is: " + hintOf(report)).toStdString());
    }
  }
  return report;
}

QString hintOf(const check::Report& report) {
  return QString::fromStdString(report.counterexample.value_or(check::Finding()).hint.words);
}

} // namespace katascope::test
