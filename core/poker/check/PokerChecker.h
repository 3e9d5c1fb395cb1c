#pragma once

#include "core/check/Checker.h"
#include "core/poker/Strength.h"

namespace katascope::poker {

enum class Task { Winner, Category };

struct CheckRules {
  Task task = Task::Winner;
  AceLow aceLow = AceLow::Yes;
  /// "Black: … White: …" in place of ten bare cards.
  bool labelled = false;
};

/// Asks for many deals or hands in a run, one a line.
class PokerChecker final : public check::Checker {
public:
  explicit PokerChecker(CheckRules rules = {}) : rules_(rules) {}

  std::vector<check::CaseGroup> cases(std::uint64_t seed) const override;
  Result<check::OwnCase> readCase(std::string_view text) const override;
  std::string whyNotAsked(const std::string& input) const override;
  /// 600 deals fit a pipe's buffer, and leave a slow solution 16 ms for each.
  std::size_t casesPerRun() const override { return 600; }
  Comparison compare(const std::string& input, std::string_view output) const override;
  std::string difference(const Comparison& wrong) const override;
  check::Hint hint(const check::Evidence& evidence) const override;
  std::vector<check::WrongSolution> wrongSolutions() const override;
  std::vector<std::string> rules() const override;
  check::RuleOfCase ruleOf(const std::string& input) const override;
  check::TestParts testPartsOf(const std::string& input) const override;
  check::Weight weightOf(const std::string& input) const override;
  std::vector<std::string> neighboursOf(const std::string& input) const override;

private:
  CheckRules rules_;
};

} // namespace katascope::poker
