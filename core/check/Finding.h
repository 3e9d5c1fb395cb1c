#pragma once

#include "core/kata/Comparison.h"
#include "core/kata/Diagnostic.h"

#include <memory>
#include <optional>
#include <string_view>

namespace katascope::check {

/// All but the first two are faults: they leave no answer to judge.
enum class Verdict { Right, Wrong, Crashed, Hung, Flooded, NotText, TooFewLines, TooManyLines };

/// "too-few-lines".
std::string_view keyOf(Verdict verdict);

/// What the evidence proves about the cause of a failure. It has no words if it proves nothing.
struct Hint {
  std::string words{};
  /// The check's option for the rule that the program follows.
  std::optional<Remedy> remedy{};
};

/// What the command did with one case, or with several that fail only together.
struct Finding {
  Verdict verdict = Verdict::Right;
  /// For several cases, each part has a line for each.
  Comparison comparison{};
  /// What went wrong, as a sentence.
  std::string words{};
  /// The text that was read as the answer. Nothing for a fault, or for a text far too long to be
  /// one.
  std::optional<std::string> output{};
  /// Standard error, abridged. The cases of one run share it.
  std::shared_ptr<const std::string> errors = std::make_shared<const std::string>();
  std::size_t caseCount = 1;
  /// Only a report's smallest failures have these two. The size is such as "120 × 120".
  std::string size{};
  Hint hint{};

  bool passed() const { return verdict == Verdict::Right; }
  bool isFault() const { return verdict != Verdict::Right && verdict != Verdict::Wrong; }
};

} // namespace katascope::check
