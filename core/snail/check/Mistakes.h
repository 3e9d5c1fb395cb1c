#pragma once

#include "core/check/Checker.h"
#include "core/snail/Grid.h"

#include <optional>
#include <span>

namespace katascope::snail {

struct Attempt {
  Grid grid;
  Values right;
  /// Nothing after a crash or the like.
  std::optional<Values> given;

  bool isWrong() const { return given != right; }
};

/// `attemptAt` gives the grid and the right answer.
std::vector<check::WrongSolution> wrongSolutions(Attempt (*attemptAt)(const std::string& input));

/// Names a known mistake that gives exactly these answers, or else what the failing grids share.
std::string mistakeBehind(std::span<const Attempt> attempts);

} // namespace katascope::snail
