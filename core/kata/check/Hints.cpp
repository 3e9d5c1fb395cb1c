#include "core/kata/check/Hints.h"

#include <algorithm>

namespace katascope::check {
namespace {

std::string hintForFault(const Finding& fault) {
  if (fault.verdict == Verdict::TooManyLines) {
    return "Print only the answers. Prompts and logs can go to standard error.";
  }
  if (fault.caseCount == 1) {
    return {};
  }
  if (fault.verdict == Verdict::Hung) {
    return "No one line was found to hang it. It may only be slow: try a longer timeout.";
  }
  return fault.verdict == Verdict::TooFewLines
             ? "It answers a line that comes alone. Go on reading until the input ends."
             : "";
}

bool isSurrounded(const Comparison& answer) {
  return answer.actual.size() > answer.expected.size() &&
         answer.actual.find(answer.expected) != std::string::npos;
}

} // namespace

std::string hintFor(const Checker& checker, const Finding& counterexample,
                    std::span<const Comparison> answers) {
  // A program that crashed may just not have got as far as reading.
  if (counterexample.ignoredInput && counterexample.verdict != Verdict::Crashed) {
    return checker.casesPerRun() > 1
               ? "Your program never read its standard input."
               : "Your program never read its standard input. If it takes an argument, put {} in "
                 "the command.";
  }
  if (counterexample.isFault()) {
    return hintForFault(counterexample);
  }
  if (std::ranges::all_of(answers, &std::string::empty, &Comparison::actual)) {
    return "There is no answer in the output. Print it to standard output.";
  }
  if (std::string known = checker.hint(answers); !known.empty()) {
    return known;
  }
  return std::ranges::all_of(answers, isSurrounded)
             ? "The right answer is there, with more around it. Print nothing but the answer."
             : "";
}

} // namespace katascope::check
