#include "core/check/Judging.h"

#include "core/check/Output.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace katascope::check {
namespace {

constexpr std::size_t longestExcerpt = 8 << 10;

struct Fault {
  Verdict verdict;
  std::string words;
};

std::string secondsText(double seconds) {
  std::ostringstream text;
  text << std::round(seconds * 100) / 100 << " s";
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

Finding judgeAnswer(const Checker& checker, const std::string& input, std::string_view text) {
  if (text.size() > longestAnswer) {
    const auto lines = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
    return {Verdict::Wrong, unanswered(checker, {&input, 1}, text),
            "Your program printed " + counted(text.size(), "byte") + " in " +
                counted(lines, "line") + ", which is far more than the answer has."};
  }
  Finding finding{.comparison = checker.compare(input, text), .output = std::string(text)};
  if (!isRight(finding.comparison)) {
    finding.verdict = Verdict::Wrong;
    finding.words = checker.difference(finding.comparison);
  }
  return finding;
}

} // namespace

Judgement judge(const Checker& checker, Inputs inputs, const Run& run, double timeout) {
  const std::string output = plainText(run.output);
  const auto errors =
      std::make_shared<const std::string>(printable(plainText(run.errors), longestExcerpt));
  const bool byLine = checker.casesPerRun() > 1;
  AnswerLines answers = byLine ? answerLines(output, inputs.size()) : AnswerLines{{output}, 1};

  Judgement judgement;
  const std::optional<Fault> ofRun = faultOf(run, timeout);
  if (const auto fault = ofRun ? ofRun : faultOf(answers.count, inputs.size())) {
    judgement.fault = {.verdict = fault->verdict,
                       .comparison = unanswered(checker, inputs, output),
                       .words = fault->words,
                       .errors = errors,
                       .caseCount = inputs.size()};
    const bool cutShort = fault->verdict == Verdict::Crashed || fault->verdict == Verdict::Hung;
    const std::size_t wholeLines = byLine && cutShort ? output.rfind('\n') + 1 : 0;
    answers = answerLines(std::string_view(output).substr(0, wholeLines), inputs.size());
  }
  for (std::size_t i = 0; i < answers.first.size(); ++i) {
    judgement.findings.push_back(judgeAnswer(checker, inputs[i], answers.first[i]));
    judgement.findings.back().errors = errors;
  }
  return judgement;
}

std::string linesOf(Inputs inputs) {
  return join({inputs.begin(), inputs.end()}, "\n");
}

} // namespace katascope::check
