#include "core/snail/check/SnailChecker.h"

#include "core/kata/Text.h"
#include "core/snail/Answer.h"
#include "core/snail/check/Cases.h"
#include "core/snail/check/Mistakes.h"

#include <algorithm>

namespace katascope::snail {
namespace {

constexpr int mostOwnCells = 20'000;
constexpr std::size_t longestOwnCase = 200'000;

Grid gridOf(const std::string& input) {
  return readGrid(input, Shape::Any).value().grid;
}

Attempt unansweredAt(const std::string& input) {
  const Grid grid = gridOf(input);
  return {grid, valuesIn(answerOf(grid)), std::nullopt};
}

/// Many JSON readers make every number a double, and so print 7 as 7.0.
std::string_view withoutZeroFraction(std::string_view value) {
  const std::size_t point = value.find_last_not_of('0');
  const bool whole = point != std::string_view::npos && value[point] == '.' &&
                     isJsonNumber(value.substr(0, point));
  return whole ? value.substr(0, point) : value;
}

} // namespace

Values valuesIn(std::string_view output) {
  const auto values = splitAt(output, " \t\r\n,;[]{}()'\"");
  return {values.begin(), values.end()};
}

std::vector<check::CaseGroup> SnailChecker::cases(std::uint64_t seed) const {
  return checkCases(shape_, seed);
}

Result<check::OwnCase> SnailChecker::readCase(std::string_view text) const {
  return readGrid(std::string(text), shape_)
      .and_then([](GridReading read) -> Result<check::OwnCase> {
        std::string json = read.grid.cellCount() > mostOwnCells ? "" : jsonOf(read.grid);
        if (json.empty() || json.size() > longestOwnCase) {
          return refuse("A grid to compare may have " + grouped(mostOwnCells) + " cells and " +
                        grouped(longestOwnCase) + " characters at most.");
        }
        // An escape that JSON needs, as for a control character, may not read back.
        return readGrid(json, Shape::Any).map([&](const GridReading&) {
          return check::OwnCase{json, std::move(read.warnings)};
        });
      });
}

Comparison SnailChecker::compare(const std::string& input, std::string_view output) const {
  const std::string expected = answerOf(gridOf(input));
  const Values right = valuesIn(expected);
  Values given = valuesIn(output);
  for (std::size_t i = 0; i < given.size(); ++i) {
    const std::string value(withoutZeroFraction(given[i]));
    given[i] = i < right.size() && value == withoutZeroFraction(right[i]) ? right[i] : value;
  }
  return {input, expected, given == right ? expected : join(given, " ")};
}

std::string SnailChecker::difference(const Comparison& wrong) const {
  const Values expected = valuesIn(wrong.expected);
  const Values actual = valuesIn(wrong.actual);
  const auto [right, given] = std::ranges::mismatch(expected, actual);
  if (expected.empty()) {
    return "The empty grid has no values, and yours has " + quote(wrong.actual) + ".";
  }
  if (actual.empty()) {
    return "Your answer is empty, and should have " + counted(expected.size(), "value") + ".";
  }
  if (given == actual.end()) {
    return "Your answer stops after " + grouped(actual.size()) + " of " +
           counted(expected.size(), "value") + ".";
  }
  if (right == expected.end()) {
    return "The path ends after " + counted(expected.size(), "value") +
           ", and yours goes on with " + quote(*given) + ".";
  }
  if (right == expected.begin()) {
    return "The path starts with " + quote(*right) + ", and yours with " + quote(*given) + ".";
  }
  return "After " + counted(right - expected.begin(), "value") + " the path goes on to " +
         quote(*right) + ", and yours to " + quote(*given) + ".";
}

check::Hint SnailChecker::hint(const check::Evidence& evidence) const {
  std::vector<Attempt> attempts;
  attempts.reserve(evidence.answers.size() + evidence.unanswered.size());
  for (const Comparison& answer : evidence.answers) {
    attempts.push_back({gridOf(answer.input), valuesIn(answer.expected), valuesIn(answer.actual)});
  }
  for (const std::string& input : evidence.unanswered) {
    attempts.push_back(unansweredAt(input));
  }
  return {mistakeBehind(attempts)};
}

std::vector<check::WrongSolution> SnailChecker::wrongSolutions() const {
  return snail::wrongSolutions(unansweredAt);
}

std::vector<std::string> SnailChecker::rules() const {
  std::vector<std::string> rules{"The empty grid", "One ring", "Rings within rings", "Any values",
                                 "A large grid"};
  if (shape_ == Shape::Any) {
    rules.emplace_back("Rectangles");
  }
  return rules;
}

check::RuleOfCase SnailChecker::ruleOf(const std::string& input) const {
  constexpr int largeSide = 50;
  const Grid grid = gridOf(input);
  const std::array needs{true,
                         grid.cellCount() > 0,
                         grid.size().rows > 2,
                         snail::weightOf(grid)[1] > 0,
                         grid.size().rows >= largeSide,
                         !grid.size().isSquare()};
  return {static_cast<int>(std::ranges::find(needs.rbegin(), needs.rend(), true).base() -
                           needs.begin()) -
          1};
}

check::TestParts SnailChecker::testPartsOf(const std::string& input) const {
  const Grid grid = gridOf(input);
  const Values values = valuesIn(answerOf(grid));
  if (!std::ranges::all_of(values, [](const std::string& value) { return isJsonNumber(value); })) {
    return {};
  }
  return {{"grid", grid.cellCount() == 0 ? Rows(1) : grid.rows()}, {"values", values}};
}

std::string SnailChecker::sizeOf(const std::string& input) const {
  const Grid grid = gridOf(input);
  return grid.cellCount() == 0 ? "" : toText(grid.size());
}

check::Weight SnailChecker::weightOf(const std::string& input) const {
  return snail::weightOf(gridOf(input));
}

std::vector<std::string> SnailChecker::neighboursOf(const std::string& input) const {
  std::vector<std::string> inputs;
  for (const Grid& grid : snail::neighboursOf(gridOf(input), shape_)) {
    inputs.push_back(jsonOf(grid));
  }
  return inputs;
}

} // namespace katascope::snail
