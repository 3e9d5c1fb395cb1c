#pragma once

#include "core/check/Checker.h"
#include "core/diamond/Diamond.h"

namespace katascope::diamond {

/// The rows in a program's output, which may be any bytes. Blank lines before and after them are
/// dropped, and so are spaces at the ends of rows unless they are to be kept.
Rows rowsIn(std::string_view output, bool keepTrailingSpaces);

/// Asks for all 26 letters.
class DiamondChecker final : public check::Checker {
public:
  /// With no padding, trailing spaces do not count.
  explicit DiamondChecker(std::optional<Padding> padding = std::nullopt) : padding_(padding) {}

  std::vector<check::CaseGroup> cases(std::uint64_t seed) const override;
  Result<check::OwnCase> readCase(std::string_view text) const override;
  Comparison compare(const std::string& input, std::string_view output) const override;
  std::string difference(const Comparison& wrong) const override;
  check::Hint hint(const check::Evidence& evidence) const override;
  std::vector<check::WrongSolution> wrongSolutions() const override;
  std::vector<std::string> spellingsOf(const std::string& answer) const override;
  std::vector<std::string> rules() const override;
  check::RuleOfCase ruleOf(const std::string& input) const override;
  check::TestParts testPartsOf(const std::string& input) const override;
  check::Weight weightOf(const std::string& input) const override;

private:
  std::optional<Padding> padding_;
};

} // namespace katascope::diamond
