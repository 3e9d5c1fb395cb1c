#pragma once

#include "core/snail/Grid.h"
#include "core/trace/Following.h"

#include <set>

// How the answer and the grid changed in someone's run.
namespace katascope::snail {

/// The grid as a variable held it after a step.
struct Standing {
  Step step;
  Rows rows;
};

/// Each change to the variable that was first given the grid.
std::vector<Standing> standingsIn(std::span<const trace::History> histories, const Rows& grid);

struct Growth {
  Values answer{};
  /// The step that added each of its first values. It may not tell of them all.
  std::vector<Step> steps{};
};

/// With no answer, as after a crash, it is the list that grew most from the grid's values.
Growth growthIn(std::span<const trace::History> histories, const Rows& grid,
                const std::optional<Values>& answer);

} // namespace katascope::snail
