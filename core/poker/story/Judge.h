#pragma once

#include "core/poker/story/Exhibit.h"
#include "core/story/Exhibits.h"

namespace katascope::poker::exhibit {

/// Holds a version of the ranker against the true one.
struct Judge {
  using Code = exhibit::Code;
  static constexpr const char* kata = "poker";

  static Result<story::Outcome> tryOn(Code code, std::string_view input);
  /// The five-card hands that get the right category. Each is dealt once, its values rising.
  static std::optional<story::Score> score(Code code);
  /// "mistakes" is the score's table.
  static std::optional<story::Figure> figure(Code code, const std::string& name);
  /// These two are defined beside what they list, in exhibits/.
  static story::Versions<Code> versions();
  static story::Tests<Code>& tests();
};

struct KataFixture : story::Fixture<Code> {
  Hand hand(const std::string& cards);
  Category categoryOf(const Hand& cards) const { return code(cards); }
};

} // namespace katascope::poker::exhibit
