#include "core/diamond/check/DiamondChecker.h"

#include "core/diamond/check/Mistakes.h"
#include "core/diamond/reader/Reader.h"
#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::diamond {
namespace {

check::CaseGroup lettersFrom(std::string title, char first, char last) {
  check::CaseGroup group{std::move(title), {}};
  for (char letter = first; letter <= last; ++letter) {
    group.inputs.emplace_back(1, letter);
  }
  return group;
}

} // namespace

Rows rowsIn(std::string_view output, bool keepTrailingSpaces) {
  Rows rows;
  for (const std::string_view line : splitLines(output)) {
    if (!rows.empty() || !trim(line).empty()) {
      rows.emplace_back(keepTrailingSpaces ? line
                                           : line.substr(0, line.find_last_not_of(" \t") + 1));
    }
  }
  while (!rows.empty() && trim(rows.back()).empty()) {
    rows.pop_back();
  }
  return rows;
}

std::vector<check::CaseGroup> DiamondChecker::cases(std::uint64_t /*seed*/) const {
  return {lettersFrom("A: the tip", 'A', 'A'), lettersFrom("B and C", 'B', 'C'),
          lettersFrom("D to Z", 'D', 'Z')};
}

Result<check::OwnCase> DiamondChecker::readCase(std::string_view text) const {
  return readLetter(text).map([](Letter letter) { return check::OwnCase{{letter.symbol()}}; });
}

Comparison DiamondChecker::compare(const std::string& input, std::string_view output) const {
  return {input, diamondOf(readLetter(input).value(), padding_.value_or(Padding::Left)),
          join(rowsIn(output, padding_.has_value()), "\n")};
}

std::string DiamondChecker::difference(const Comparison& wrong) const {
  const Rows expected = rowsIn(wrong.expected, true);
  const Rows actual = rowsIn(wrong.actual, true);
  if (actual.size() != expected.size()) {
    return "The diamond of " + wrong.input + " has " + counted(expected.size(), "row") +
           ", and yours has " + grouped(actual.size()) + ".";
  }
  const auto [right, given] = std::ranges::mismatch(expected, actual);
  const std::string row = "Row " + std::to_string(right - expected.begin() + 1);
  if (quote(*right) == quote(*given)) {
    // They differ only beyond what a quotation shows.
    const auto column = std::ranges::mismatch(*right, *given).in1 - right->begin();
    return row + " goes wrong at column " + std::to_string(column + 1) + ".";
  }
  return row + " should be " + quote(*right) + ", not " + quote(*given) + ".";
}

check::Hint DiamondChecker::hint(const check::Evidence& evidence) const {
  return {mistakeBehind(evidence.answers)};
}

std::vector<check::WrongSolution> DiamondChecker::wrongSolutions() const {
  return diamond::wrongSolutions();
}

std::vector<std::string> DiamondChecker::spellingsOf(const std::string& answer) const {
  const Rows left = rowsIn(answer, false);
  Rows full = left;
  for (std::string& row : full) {
    row.resize(std::ranges::max(left, {}, &std::string::size).size(), ' ');
  }
  if (padding_) {
    return {join(padding_ == Padding::Full ? full : left, "\n")};
  }
  return {join(left, "\n"), join(full, "\n")};
}

std::vector<std::string> DiamondChecker::rules() const {
  return {"A tip alone", "A wall between tips", "Gaps that grow", "Any letter"};
}

check::RuleOfCase DiamondChecker::ruleOf(const std::string& input) const {
  return {std::min(readLetter(input).value().size() - 1, 3)};
}

check::TestParts DiamondChecker::testPartsOf(const std::string& input) const {
  return {{"letter", input},
          {"rows", check::inQuotes(rowsOf(readLetter(input).value(), Padding::Left))}};
}

check::Weight DiamondChecker::weightOf(const std::string& input) const {
  return {readLetter(input).value().size()};
}

} // namespace katascope::diamond
