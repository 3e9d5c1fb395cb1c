#pragma once

#include "core/diamond/story/Exhibit.h"
#include "core/story/Figure.h"
#include "core/story/Score.h"

namespace katascope::diamond::exhibit {

/// Holds a version of the diamond against the truth.
struct Judge {
  using Code = exhibit::Code;

  static Result<story::Outcome> tryOn(Code code, std::string_view input);
  /// The letters that come out right, of 26.
  static std::optional<story::Score> score(Code code);
  static std::optional<story::Figure> figure(Code /*code*/, const std::string& /*name*/) {
    return {};
  }
  /// Defined beside them, in exhibits/Tests.cpp.
  static story::Tests<Code>& tests();
};

struct KataFixture : story::Fixture<Code> {
  Rows diamond(char letter);
};

} // namespace katascope::diamond::exhibit
