#pragma once

#include "core/check/Finding.h"

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <variant>

namespace katascope::check {

struct CaseGroup {
  std::string title;
  /// As the command gets them. Only those from a file of cases may have several lines.
  std::vector<std::string> inputs;
};

/// Orders inputs from the simplest. The first number counts most.
using Weight = std::array<std::int64_t, 3>;

/// The user's own input, in the form of a case.
struct OwnCase {
  std::string input;
  Warnings warnings{};
};

/// All that a command has been seen to do.
struct Evidence {
  /// At least one is wrong.
  std::vector<Comparison> answers;
  /// The inputs on which it crashed or the like.
  std::vector<std::string> unanswered{};
};

/// The last of a kata's rules that it takes to get a case right.
struct RuleOfCase {
  /// A place in Checker::rules().
  int rule = 0;
  /// Cases that a constant answer would get right share a side, and a rule is met only as far as
  /// its worst side is.
  int side = 0;
};

/// What a test of a case is written from, by name: a bare word, a list, or a list of lists. The
/// items are spelt as every starter's language spells them, such as `7` and `"KD"`.
using Literals = std::vector<std::string>;
using TestParts = std::map<std::string, std::variant<std::string, Literals, std::vector<Literals>>>;

/// A known mistake, as a solution. The product never solves with one.
struct WrongSolution {
  /// Completes "a solution that …".
  std::string name;
  /// Nothing where it crashes.
  std::function<std::optional<std::string>(const std::string& input)> answer;
};

/// What a kata knows about testing a solution. Immutable, so any thread may use it.
/// Every `input` is one that this checker gave out.
class Checker {
public:
  virtual ~Checker() = default;

  /// The simplest come first. A seed gives the same cases on every platform.
  virtual std::vector<CaseGroup> cases(std::uint64_t seed) const = 0;
  virtual Result<OwnCase> readCase(std::string_view text) const = 0;
  /// For a case that can be read, but that the command is never given. Else empty.
  virtual std::string whyNotAsked(const std::string& /*input*/) const { return {}; }
  /// With more than one, the command gets a case a line and prints an answer a line.
  virtual std::size_t casesPerRun() const { return 1; }

  /// Reads any plainText() as an answer. It is right exactly if `actual` equals `expected`.
  virtual Comparison compare(const std::string& input, std::string_view output) const = 0;
  /// A sentence on where a wrong answer first differs.
  virtual std::string difference(const Comparison& wrong) const = 0;
  /// Names a known mistake that explains the evidence, if one does.
  virtual Hint hint(const Evidence& evidence) const = 0;

  /// Those that hint() knows, and that can be run.
  virtual std::vector<WrongSolution> wrongSolutions() const { return {}; }
  /// Each way in which a solution may write this answer, always as many and in one order.
  virtual std::vector<std::string> spellingsOf(const std::string& answer) const { return {answer}; }

  /// What a solution learns, one after another, such as "Flush" or "Kickers".
  virtual std::vector<std::string> rules() const { return {}; }
  virtual RuleOfCase ruleOf(const std::string& /*input*/) const { return {}; }
  /// Empty if no starter's function takes this case.
  virtual TestParts testPartsOf(const std::string& /*input*/) const { return {}; }

  /// Such as "3 × 3". Empty where a glance at the input tells.
  virtual std::string sizeOf(const std::string& /*input*/) const { return {}; }
  virtual Weight weightOf(const std::string& input) const = 0;
  /// Inputs that may fail for the same reason, in any order. Only the lighter ones are tried.
  virtual std::vector<std::string> neighboursOf(const std::string& /*input*/) const { return {}; }
};

/// Of texts that need no escape.
inline Literals inQuotes(Literals texts) {
  for (std::string& text : texts) {
    text.insert(0, 1, '"').push_back('"');
  }
  return texts;
}

inline bool isRight(const Comparison& answer) {
  return answer.actual == answer.expected;
}

} // namespace katascope::check
