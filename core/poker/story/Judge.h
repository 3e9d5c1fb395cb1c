#pragma once

#include "core/kata/story/Score.h"
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {

/// Holds a version of the ranker against the true one.
struct Judge {
  using Code = exhibit::Code;
  static constexpr std::string_view folder = "poker/story/exhibits/";

  static Result<story::Outcome> tryOn(Code code, std::string_view input);
  static bool isWhole(Code /*code*/) { return true; }
  /// The five-card hands that get the right category. Each is dealt once, its values rising.
  static std::optional<story::Score> score(Code code, const story::Progress& progress);
};

/// Expects this category for the cards.
story::Check<Code> ranks(const std::string& cards, Category expected);

} // namespace katascope::poker::exhibit
