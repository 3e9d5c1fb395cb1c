#pragma once

#include "core/kata/json/OtherKeys.h"
#include "core/story/MarkedGrid.h"

#include <variant>

namespace katascope::story {

/// Amounts over a size that runs from 0.
struct Chart {
  struct Series {
    std::string name;
    std::vector<long> values;
  };

  std::string axis;
  std::vector<Series> series;
};

/// The AnswerTable of the chapter's score.
struct ScoreTable {
  bool operator==(const ScoreTable&) const = default;
};

/// What a chapter shows in place of its newest test.
struct Figure {
  /// The table has a title of its own.
  std::string title{};
  /// Of two boards, the left is before and the right is after.
  std::variant<GridPair, Chart, ScoreTable> content;
  OtherKeys otherKeys{};
};

} // namespace katascope::story
