#include "core/check/Hints.h"

#include "core/kata/Text.h"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace katascope::check {
namespace {

using Findings = std::span<const Finding>;

Hint aboutLogs(std::string words) {
  return {words.append(" Prompts and logs can go to standard error.")};
}

template <typename Test>
bool holdsForEveryWrongAnswer(Findings findings, Test test) {
  return std::ranges::all_of(findings, [&](const Finding& finding) {
    return finding.verdict != Verdict::Wrong || test(finding);
  });
}

Hint hintForFault(const Finding& fault, Findings findings) {
  if (fault.verdict == Verdict::TooManyLines) {
    return aboutLogs("Print only the answers.");
  }
  if (fault.verdict == Verdict::TooFewLines && fault.caseCount > 1 &&
      !std::ranges::all_of(findings, &Finding::isFault)) {
    return {"It answers a line that comes alone. Go on reading until the input ends."};
  }
  return {};
}

/// Whether its last few lines alone are right, or its first few if `atEnd` is false.
bool hasRightLines(const Checker& checker, const Finding& wrong, bool atEnd) {
  constexpr std::size_t mostTries = 8;
  const std::string_view output = wrong.output.value();
  const std::vector<std::string_view> lines = splitLines(output);
  const auto isRightAt = [&](std::size_t line) {
    const std::size_t cut = spanOf(lines[line], output).offset;
    const std::string_view kept = atEnd ? output.substr(cut) : output.substr(0, cut);
    return isRight(checker.compare(wrong.comparison.input, kept));
  };
  for (std::size_t i = 1; i < std::min(lines.size(), mostTries); ++i) {
    if (isRightAt(i) || isRightAt(lines.size() - i)) {
      return true;
    }
  }
  // The answer to an empty input may be no line at all.
  return wrong.comparison.expected.empty();
}

bool isSurrounded(const Finding& wrong) {
  const auto& [input, expected, actual] = wrong.comparison;
  const std::string answer = ' ' + expected + ' ';
  std::string around = ' ' + actual + ' ';
  const std::size_t at = around.find(answer);
  if (at == std::string::npos) {
    return expected.empty();
  }
  // More of the answer's own values are a fault of the solution, and not of its printing.
  std::istringstream words(around.replace(at, answer.size(), " "));
  return std::any_of(std::istream_iterator<std::string>(words), {}, [&](const std::string& word) {
    return answer.find(' ' + word + ' ') == std::string::npos;
  });
}

Evidence evidenceIn(Findings findings) {
  Evidence evidence;
  for (const Finding& finding : findings) {
    if (finding.isFault()) {
      evidence.unanswered.push_back(finding.comparison.input);
    } else {
      evidence.answers.push_back(finding.comparison);
    }
  }
  return evidence;
}

/// The one output that several different inputs all got.
std::optional<std::string> constantOutput(Findings findings) {
  constexpr std::ptrdiff_t leastInputs = 10;
  const std::optional<std::string>& first = findings.front().output;
  const bool constant =
      std::ranges::count(findings, first, &Finding::output) == std::ssize(findings);
  return constant && std::ssize(findings) >= leastInputs ? first : std::nullopt;
}

} // namespace

Hint hintFor(const Checker& checker, const Finding& failure, Findings findings) {
  if (failure.isFault()) {
    return hintForFault(failure, findings);
  }
  if (!holdsForEveryWrongAnswer(findings,
                                [](const Finding& one) { return one.output.has_value(); })) {
    return {};
  }
  if (std::ranges::all_of(findings, [](const Finding& one) {
        return one.isFault() || trim(*one.output).empty();
      })) {
    return {"Your program printed nothing. Print the answer to standard output."};
  }
  if (const auto output = constantOutput(findings)) {
    return {"It prints " + quote(trim(*output)) +
            " whatever the input. See that it prints what it works out, and that it reads the "
            "case, which comes on standard input" +
            (checker.casesPerRun() > 1 ? "." : " and in place of any {} argument.")};
  }
  // The empty answer stands inside any output, so it proves nothing about what is around it.
  const bool telling = !holdsForEveryWrongAnswer(
      findings, [](const Finding& one) { return one.comparison.expected.empty(); });
  const auto hasExtraLines = [&](bool before) {
    return telling && holdsForEveryWrongAnswer(findings, [&](const Finding& one) {
             return hasRightLines(checker, one, before);
           });
  };
  if (hasExtraLines(true)) {
    return aboutLogs("The answer is right, but other lines come before it.");
  }
  if (Hint known = checker.hint(evidenceIn(findings)); !known.words.empty()) {
    return known;
  }
  if (hasExtraLines(false)) {
    return aboutLogs("The answer is right, but other lines come after it.");
  }
  if (telling && holdsForEveryWrongAnswer(findings, isSurrounded)) {
    return {"The right answer is there, with more around it. Print nothing but the answer."};
  }
  return {};
}

} // namespace katascope::check
