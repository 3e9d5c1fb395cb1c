#pragma once

#include "core/kata/Step.h"
#include "core/story/Figure.h"
#include "core/story/Outcome.h"

#include <memory>

namespace katascope::story {

/// What a reader has asked to see in a chapter, in place of what it shows by itself.
struct Aside {
  struct PickedTest {
    int index = 0;

    bool operator==(const PickedTest&) const = default;
  };
  /// The outcome of Try it.
  using Trial = std::shared_ptr<const Outcome>;
  using Picture = std::variant<std::monostate, PickedTest, Trial, ScoreTable>;

  /// The chapter that the picture belongs to.
  Step step;
  Picture picture{};
  /// Another chapter, whose code is to stand beside this one's.
  std::optional<Step> comparedWith{};
};

} // namespace katascope::story
