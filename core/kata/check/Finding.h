#pragma once

#include "core/kata/Comparison.h"

#include <memory>
#include <string_view>

namespace katascope::check {

/// All but the first two are faults: they leave no answer to judge, and end the check.
enum class Verdict { Right, Wrong, Crashed, Hung, Flooded, NotText, TooFewLines, TooManyLines };

/// "too-few-lines".
std::string_view keyOf(Verdict verdict);

/// What the command did with one case, or with several that fail only together.
struct Finding {
  Verdict verdict = Verdict::Right;
  /// For several cases, each part has a line for each.
  Comparison comparison{};
  /// What went wrong, as a sentence.
  std::string words{};
  /// Standard error, abridged. The cases of one run share it.
  std::shared_ptr<const std::string> errors = std::make_shared<const std::string>();
  std::size_t caseCount = 1;
  bool ignoredInput = false;

  bool passed() const { return verdict == Verdict::Right; }
  bool isFault() const { return verdict != Verdict::Right && verdict != Verdict::Wrong; }
};

} // namespace katascope::check
