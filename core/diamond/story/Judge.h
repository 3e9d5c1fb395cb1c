#pragma once

#include "core/diamond/story/Exhibit.h"
#include "core/story/Exhibits.h"

namespace katascope::diamond::exhibit {

/// Holds a version of the diamond against the truth.
struct Judge {
  using Code = exhibit::Code;
  static constexpr const char* kata = "diamond";

  static Result<story::Outcome> tryOn(Code code, std::string_view input);
  /// The letters that come out right, of 26.
  static std::optional<story::Score> score(Code code);
  static std::optional<story::Figure> figure(Code /*code*/, const std::string& /*name*/) {
    return {};
  }
  /// These two are defined beside what they list, in exhibits/.
  static story::Versions<Code> versions();
  static story::Tests<Code>& tests();
};

struct KataFixture : story::Fixture<Code> {
  Rows diamond(char letter);
};

} // namespace katascope::diamond::exhibit
