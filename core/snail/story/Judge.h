#pragma once

#include "core/kata/story/Score.h"
#include "core/snail/story/Parts.h"

namespace katascope::snail::exhibit {

/// Holds a version of the snail against the truth.
struct Judge {
  using Code = exhibit::Code;
  static constexpr std::string_view folder = "snail/story/exhibits/";

  /// Asks the newest part that the code has.
  static Result<story::Outcome> tryOn(const Code& code, std::string_view input);
  static bool isWhole(const Code& code) { return code.snail != nullptr; }
  /// The square grids of sides 0 to 20 that come out right.
  static std::optional<story::Score> score(const Code& code, const story::Progress& progress);
};

/// Expects this answer from a part. `call` names the test, and `input` is as for Try it.
story::Check<Code> expects(Part part, const std::string& call, const std::string& input,
                           const std::string& expected);

/// A grid beside what the code's quarter turn makes of it.
story::BoardPair turnOf(const Code& code, std::string_view grid);

/// How many values the code copies to sort a grid, for each side from 0 to 20.
std::vector<long> touchesOf(const Code& code);

} // namespace katascope::snail::exhibit
