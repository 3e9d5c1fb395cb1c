#pragma once

#include "core/diamond/story/Exhibit.h"
#include "core/kata/story/Score.h"

namespace katascope::diamond::exhibit {

/// Holds a version of the diamond against the truth.
struct Judge {
  using Code = exhibit::Code;
  static constexpr std::string_view folder = "diamond/story/exhibits/";

  static Result<story::Outcome> tryOn(Code code, std::string_view input);
  static bool isWhole(Code /*code*/) { return true; }
  /// The letters that come out right, of 26.
  static std::optional<story::Score> score(Code code, const story::Progress& progress);
};

/// Expects these rows for the letter.
story::Check<Code> draws(char letter, const Rows& rows);

} // namespace katascope::diamond::exhibit
