#pragma once

#include "core/check/Checker.h"
#include "core/snail/reader/Reader.h"

namespace katascope::snail {

/// The values in a program's output, which may be any bytes. White space, commas, semicolons,
/// brackets and quotes part them.
Values valuesIn(std::string_view output);

/// Asks for one grid a run, as a line of JSON.
class SnailChecker final : public check::Checker {
public:
  explicit SnailChecker(Shape shape = Shape::Square) : shape_(shape) {}

  std::vector<check::CaseGroup> cases(std::uint64_t seed) const override;
  Result<check::OwnCase> readCase(std::string_view text) const override;
  Comparison compare(const std::string& input, std::string_view output) const override;
  std::string difference(const Comparison& wrong) const override;
  check::Hint hint(const check::Evidence& evidence) const override;
  std::string sizeOf(const std::string& input) const override;
  std::vector<check::WrongSolution> wrongSolutions() const override;
  std::vector<std::string> rules() const override;
  check::RuleOfCase ruleOf(const std::string& input) const override;
  check::TestParts testPartsOf(const std::string& input) const override;
  check::Weight weightOf(const std::string& input) const override;
  std::vector<std::string> neighboursOf(const std::string& input) const override;

private:
  Shape shape_;
};

} // namespace katascope::snail
