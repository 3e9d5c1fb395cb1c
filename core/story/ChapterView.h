#pragma once

#include "core/story/Story.h"

#include <memory>

namespace katascope::story {

/// What a reader has asked to see in a chapter, in place of what it shows by itself.
struct ChapterView {
  struct PickedTest {
    int index = 0;

    bool operator==(const PickedTest&) const = default;
  };
  /// The outcome of Try it.
  using Trial = std::shared_ptr<const Outcome>;
  struct SmallestFailure {
    bool operator==(const SmallestFailure&) const = default;
  };
  /// It takes the whole slide.
  struct RhythmChart {
    bool operator==(const RhythmChart&) const = default;
  };
  using Picture =
      std::variant<std::monostate, PickedTest, Trial, ScoreTable, SmallestFailure, RhythmChart>;

  /// The chapter that the picture belongs to.
  Step step;
  Picture picture{};
  /// Another chapter, whose code is to stand beside this one's.
  std::optional<Step> comparedWith{};
  /// The story of that chapter, if it is another.
  std::shared_ptr<const Story> comparedStory{};
};

} // namespace katascope::story
