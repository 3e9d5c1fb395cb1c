#pragma once

#include "core/snail/story/Parts.h"
#include "core/story/Exhibits.h"

namespace katascope::snail::exhibit {

/// Holds a version of the snail against the truth.
struct Judge {
  using Code = exhibit::Code;
  static constexpr const char* kata = "snail";

  /// Asks the newest part that the code has.
  static Result<story::Outcome> tryOn(const Code& code, std::string_view input);
  /// Asks this part. `input` is as for Try it.
  static Result<story::Outcome> ask(Part part, const Code& code, std::string_view input);
  /// The square grids of sides 0 to 20 that come out right.
  static std::optional<story::Score> score(const Code& code);
  /// "turn" is a grid beside its quarter turn, and "price" the values that are copied to sort one.
  static std::optional<story::Figure> figure(const Code& code, const std::string& name);
  /// These two are defined beside what they list, in exhibits/.
  static story::Versions<Code> versions();
  static story::Tests<Code>& tests();
};

} // namespace katascope::snail::exhibit
