#include "app/running/Scoring.h"

#include "app/running/Server.h"
#include "core/check/Judging.h"
#include "core/check/Rules.h"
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

/// The simplest cases come first, and the very simplest show nothing.
std::optional<story::CheckedCase> exampleIn(const check::Report& report) {
  std::optional<story::CheckedCase> example;
  for (const check::CaseResult& right :
       report.cases | std::views::filter(&check::CaseResult::passed) | std::views::take(5)) {
    example = {right.finding.value().comparison};
  }
  return example;
}

std::vector<std::string> plannedInputs(const Scoring& scoring) {
  std::vector<std::string> inputs;
  for (check::CaseResult& planned : plannedReport(*scoring.checker, scoring.settings).cases) {
    if (!planned.skipped) {
      inputs.push_back(std::move(planned.input));
    }
  }
  return inputs;
}

void addRules(story::Score& score, const check::Checker& checker, const check::Report& report) {
  const std::vector<std::string> names = checker.rules();
  for (const int percent : percentByRule(checker, report)) {
    score.rules.push_back({names.at(score.rules.size()), percent});
  }
  if (!names.empty() && report.counterexample && report.counterexample->caseCount == 1) {
    score.nextRule = names.at(checker.ruleOf(report.counterexample->comparison.input).rule);
  }
}

story::CheckedCase counterexampleOf(const check::Finding& wrong, const Shell& shell) {
  constexpr std::size_t longestAnswer = 200'000;
  story::CheckedCase example{wrong.comparison, shell.readable(wrong.words), !wrong.isFault()};
  example.comparison.actual = shell.readable(abridged(wrong.comparison.actual, longestAnswer));
  if (wrong.isFault()) {
    example.message =
        trim(example.message + '\n' + abridged(trim(shell.readable(*wrong.errors)), 600));
  }
  return example;
}

} // namespace

ProcessRequest solveRequest(const Shell& shell, const std::string& line, const std::string& input,
                            double seconds) {
  ProcessRequest request = shell.requestFor(line, seconds);
  request.input = input + '\n';
  if (request.arguments.back().contains(inputMark())) {
    // The input is an argument of the shell, and never a part of its line.
    request.arguments.back().replace(inputMark(), QStringLiteral("\"$1\""));
    request.arguments << QStringLiteral("sh") << QString::fromStdString(input);
  }
  return request;
}

Result<check::Report> checkSolve(const Shell& shell, const story::Commands& commands,
                                 const Scoring& scoring) {
  check::Settings settings = scoring.settings;
  settings.isServed = !commands.serve.empty();
  Server server(shell, commands.serve,
                settings.isServed ? plannedInputs(scoring) : std::vector<std::string>());
  const auto solve = [&](const std::string& input, double seconds) {
    return settings.isServed ? server.ask(input, seconds)
                             : runProcess(solveRequest(shell, commands.solve, input, seconds));
  };
  auto report = runCheck(*scoring.checker, solve, settings);
  return report && shell.isCancelled() ? readingCancelled() : report;
}

std::optional<check::Finding> firstWrongAnswer(const Shell& shell, const story::Commands& commands,
                                               const check::Checker& checker,
                                               const std::vector<std::string>& inputs,
                                               double seconds) {
  const bool isServed = !commands.serve.empty();
  Server server(shell, commands.serve, inputs);
  std::size_t batch = isServed ? 1 : checker.casesPerRun();
  for (std::size_t first = 0; first < inputs.size();) {
    const check::Inputs part =
        std::span(inputs).subspan(first, std::min(batch, inputs.size() - first));
    const auto run =
        isServed ? server.ask(part.front(), seconds)
                 : runProcess(solveRequest(shell, commands.solve, check::linesOf(part), seconds));
    if (!run || run->ending == check::Ending::Stopped) {
      break;
    }
    const check::Judgement judged = judge(checker, part, *run, seconds);
    if (const auto wrong = std::ranges::find_if_not(judged.findings, &check::Finding::passed);
        wrong != judged.findings.end()) {
      return *wrong;
    }
    if (judged.fault && part.size() == 1) {
      return judged.fault;
    }
    // The case at fault is among those that got no answer.
    batch = judged.fault ? (part.size() + 1) / 2 : batch;
    first += judged.fault ? 0 : part.size();
  }
  return std::nullopt;
}

Result<void> checkScoring(const story::Commands& commands, const Scoring& scoring) {
  if (QString::fromStdString(commands.solve).contains(inputMark()) &&
      scoring.checker->casesPerRun() > 1) {
    return refuse("This kata gives many cases in a run, so they come on standard input alone. Take "
                  "the {} out of the command.");
  }
  const auto hasLines = [](const std::string& input) {
    return input.find('\n') != std::string::npos;
  };
  if (!commands.cases.empty() && !commands.serve.empty() &&
      std::ranges::any_of(plannedInputs(scoring), hasLines)) {
    return refuse(
        R"("serve" gets a case a line, and some of these cases have several. Take it out, and "solve" answers them.)");
  }
  return {};
}

Result<void> addScore(story::Results& results, const Shell& shell, const story::Commands& commands,
                      const Scoring& scoring) {
  const auto report = checkSolve(shell, commands, scoring);
  if (!report) {
    return Failure(report.error());
  }
  const check::CaseCount count = report->count();
  results.score = {.right = static_cast<int>(count.passes),
                   .of = static_cast<int>(count.wanted()),
                   .notRun = static_cast<int>(count.wanted() - count.done())};
  const check::Finding* wrong = report->wrongAnswer() ? report->wrongAnswer() : report->fault();
  if (scoring.countsRules) {
    // A learner takes the cases from the smallest up, be they wrong or crashes.
    wrong = report->counterexample ? &*report->counterexample : nullptr;
    addRules(results.score.value(), *scoring.checker, *report);
  }
  if (wrong == nullptr) {
    results.example = exampleIn(*report);
    return {};
  }
  results.counterexample = counterexampleOf(*wrong, shell);
  // One process has answered every case, so this one may have been spoilt by an earlier one.
  if (!commands.serve.empty() && !wrong->isFault() &&
      wrong->comparison.input != report->cases.front().input) {
    const auto alone =
        Server(shell, commands.serve, {}).ask(wrong->comparison.input, scoring.settings.timeout);
    if (alone && succeeded(*alone) &&
        checkOutput(*scoring.checker, wrong->comparison.input, alone->output).passed()) {
      results.counterexample->message +=
          " It is right when this is the first call, so something is left over from earlier calls.";
    }
  }
  return {};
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
  return Diagnostic{"The solve command gives no answer" +
                    std::string(all.size() > 1 ? " at any commit. " : ". ") +
                    printable(scored->counterexample.value().message, 1000)};
}

} // namespace katascope::running
