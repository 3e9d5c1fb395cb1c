#include "app/running/Scoring.h"

#include "core/kata/Text.h"

#include <QRegularExpression>

#include <ranges>

namespace katascope::running {
namespace {

/// As in `check`, a word of its own that stands for the input.
const QRegularExpression& inputMark() {
  static const QRegularExpression mark(QStringLiteral(R"((?<=\s)(['"]?)\{\}\1(?=[\s;|&)]|$))"));
  return mark;
}

Result<check::Run> solveOnce(const Shell& shell, const std::string& line, const std::string& input,
                             double seconds) {
  ProcessRequest request = shell.requestFor(line, seconds);
  request.input = input + '\n';
  if (request.arguments.back().contains(inputMark())) {
    // The input is an argument of the shell, and never a part of its line.
    request.arguments.back().replace(inputMark(), QStringLiteral("\"$1\""));
    request.arguments << QStringLiteral("sh") << QString::fromStdString(input);
  }
  return runProcess(request);
}

/// The simplest cases come first, and the very simplest show nothing.
std::optional<story::CheckedCase> exampleIn(const check::Report& report) {
  std::optional<story::CheckedCase> example;
  for (const check::CaseResult& right :
       report.cases | std::views::filter(&check::CaseResult::passed) | std::views::take(5)) {
    example = {right.finding.value().comparison};
  }
  return example;
}

story::CheckedCase counterexampleOf(const check::Finding& wrong, const Shell& shell) {
  constexpr std::size_t longestAnswer = 200'000;
  story::CheckedCase example{wrong.comparison, shell.readable(wrong.words), !wrong.isFault()};
  example.comparison.actual = shell.readable(abridged(wrong.comparison.actual, longestAnswer));
  if (wrong.isFault()) {
    example.message = trim(example.message + '\n' + abridged(shell.readable(*wrong.errors), 600));
  }
  return example;
}

} // namespace

Result<void> checkScoring(const story::Commands& commands, const Scoring& scoring) {
  if (QString::fromStdString(commands.solve).contains(inputMark()) &&
      scoring.checker->casesPerRun() > 1) {
    return refuse("This kata gives many cases in a run, so they come on standard input alone. Take "
                  "the {} out of the command.");
  }
  return {};
}

Result<void> addScore(story::Results& results, const Shell& shell, const story::Commands& commands,
                      const Scoring& scoring) {
  const auto solve = [&](const std::string& input, double seconds) {
    return solveOnce(shell, commands.solve, input, seconds);
  };
  return runCheck(*scoring.checker, solve, scoring.settings).map([&](const check::Report& report) {
    const check::CaseCount count = report.count();
    results.score = {static_cast<int>(count.passes), static_cast<int>(count.wanted())};
    if (const check::Finding* wrong =
            report.wrongAnswer() ? report.wrongAnswer() : report.fault()) {
      results.counterexample = counterexampleOf(*wrong, shell);
    } else {
      results.example = exampleIn(report);
    }
  });
}

std::optional<Diagnostic> warningOnScores(std::span<const story::Results> all) {
  const auto neverAnswers = [](const story::Results& one) {
    return !one.score || (one.score->right == 0 && !one.counterexample.value().isAnswer);
  };
  const auto scored = std::ranges::find_if(
      all | std::views::reverse, [](const story::Results& one) { return one.score.has_value(); });
  if (scored.base() == all.begin() || !std::ranges::all_of(all, neverAnswers)) {
    return std::nullopt;
  }
  return Diagnostic{"The solve command gives no answer at any commit. " +
                    printable(scored->counterexample.value().message, 1000)};
}

} // namespace katascope::running
