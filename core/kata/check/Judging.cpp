#include "core/kata/check/Judging.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/kata/check/Output.h"

#include <sstream>

namespace katascope::check {
namespace {

/// Well over the longest right answer, however it is spaced.
constexpr std::size_t longestAnswer = 512 << 10;
constexpr std::size_t longestExcerpt = 8 << 10;

struct Fault {
  Verdict verdict;
  std::string words;
};

std::string secondsText(double seconds) {
  std::ostringstream text;
  text << seconds << " s";
  return text.str();
}

std::optional<Fault> faultOf(const Run& run, double timeout) {
  if (run.ending == Ending::TimedOut) {
    return Fault{Verdict::Hung, "Your program did not finish within " + secondsText(timeout) + "."};
  }
  if (run.ending == Ending::Flooded) {
    return Fault{Verdict::Flooded, "Your program printed more than the limit of " +
                                       std::to_string(maxOutputBytes >> 20) + " MB."};
  }
  if (run.ending == Ending::Signalled) {
    return Fault{Verdict::Crashed, "Your program crashed: " + run.signal + "."};
  }
  if (run.exitCode != 0) {
    return Fault{Verdict::Crashed,
                 "Your program failed with exit code " + std::to_string(run.exitCode) + "."};
  }
  if (const std::size_t valid = utf8::validPrefix(run.output); valid < run.output.size()) {
    return Fault{Verdict::NotText,
                 "Your program's output is not valid UTF-8, from byte " + grouped(valid + 1) + "."};
  }
  return std::nullopt;
}

std::optional<Fault> faultOf(std::size_t lines, std::size_t cases) {
  if (lines == cases) {
    return std::nullopt;
  }
  const bool few = lines < cases;
  return Fault{few ? Verdict::TooFewLines : Verdict::TooManyLines,
               std::string("Too ") + (few ? "few" : "many") + " lines: your program printed " +
                   counted(lines, "line") + " for " + counted(cases, "line") + " of input."};
}

Comparison unanswered(const Checker& checker, Inputs inputs, std::string_view output) {
  std::vector<std::string> expected;
  for (const std::string& input : inputs) {
    expected.push_back(checker.compare(input, {}).expected);
  }
  output = output.substr(0, output.find_last_not_of('\n') + 1);
  return {linesOf(inputs), linesOf(expected), abridged(output, longestExcerpt)};
}

} // namespace

Judgement judge(const Checker& checker, Inputs inputs, const Run& run, double timeout) {
  const std::string output = plainText(run.output);
  Finding finding{.errors = std::make_shared<const std::string>(
                      printable(plainText(run.errors), longestExcerpt)),
                  .ignoredInput = run.ignoredInput};
  const AnswerLines answers =
      checker.casesPerRun() > 1 ? answerLines(output, inputs.size()) : AnswerLines{{output}, 1};

  std::optional<Fault> fault = faultOf(run, timeout);
  if (!fault) {
    fault = faultOf(answers.count, inputs.size());
  }
  if (fault) {
    finding.verdict = fault->verdict;
    finding.words = fault->words;
    finding.comparison = unanswered(checker, inputs, output);
    finding.caseCount = inputs.size();
    return {.fault = std::move(finding), .linesBeforeFault = answers.count};
  }

  Judgement judgement;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    finding.comparison = checker.compare(inputs[i], abridged(answers.first[i], longestAnswer));
    finding.verdict = isRight(finding.comparison) ? Verdict::Right : Verdict::Wrong;
    finding.words = finding.passed() ? "" : checker.difference(finding.comparison);
    judgement.findings.push_back(finding);
  }
  return judgement;
}

std::string linesOf(Inputs inputs) {
  return join({inputs.begin(), inputs.end()}, "\n");
}

} // namespace katascope::check
