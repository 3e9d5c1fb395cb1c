#pragma once

#include "core/kata/Comparison.h"
#include "core/kata/Diagnostic.h"
#include "core/story/MarkedGrid.h"

#include <variant>

namespace katascope::story {

/// The kata's own picture of a Comparison shows this outcome.
struct KataPicture {};
/// There is nothing to draw, or too much.
struct NoPicture {};

/// What one version of the code answered, beside the right answer.
struct Outcome {
  Comparison comparison;
  /// Of two boards, the left shows what was expected.
  std::variant<KataPicture, GridPair, NoPicture> picture{};
  /// What was skipped or guessed while reading the input.
  Warnings warnings{};

  bool passed() const { return comparison.expected == comparison.actual; }
};

} // namespace katascope::story
