#pragma once

#include "core/story/Story.h"

namespace katascope::story {

/// What can be asked of a chapter once its code is seen. Its results have no say in which test is
/// asked about, or the question would give them away.
struct Prediction {
  /// A new test, or else one that has been failing. Empty for the tests as a whole.
  std::string test{};
  bool isNew = false;
  bool passes = false;
  /// The chapter changes nothing but tests.
  bool isOnOldCode = false;
};

/// Nothing where no test was run.
std::optional<Prediction> predictionAt(const Story& story, Step step);

} // namespace katascope::story
