#include "core/snail/Trace.h"

namespace katascope::snail {
namespace {

// Turn 2j moves (R - j)(C - j) cells, and turn 2j - 1 moves (R - j)(C - j + 1).
std::int64_t cellsMovedByTurns(Size size, std::int64_t turns) {
  // The sum of (a - j)(b - j) for j from 1 to n.
  const auto sum = [](std::int64_t a, std::int64_t b, std::int64_t n) {
    return n * a * b - (a + b) * n * (n + 1) / 2 + n * (n + 1) * (2 * n + 1) / 6;
  };
  return sum(size.rows, size.columns, turns / 2) +
         sum(size.rows, size.columns + 1, (turns + 1) / 2);
}

} // namespace

std::optional<Move> Trace::at(Step step) const {
  if (step.index == 0) {
    return std::nullopt;
  }
  const int place = step.index - 1;
  const Leg leg = spiral_.legAt(place);
  Move move{.cell = ahead(leg.first, leg.heading, place - leg.start), .leg = leg};
  if (place == leg.start && leg.number > 0) {
    const Leg before = spiral_.leg(leg.number - 1);
    const Cell refused = ahead(before.last(), before.heading);
    move.turn = {before.heading, refused,
                 grid_.contains(refused) ? Turn::Cause::Seen : Turn::Cause::Edge};
  }
  return move;
}

std::optional<Step> Trace::nextTurn(Step step) const {
  const int next = step.index == 0 ? 1 : spiral_.legAt(step.index - 1).number + 1;
  return next < spiral_.legCount() ? std::optional(Step(spiral_.leg(next).start + 1))
                                   : std::nullopt;
}

std::optional<Step> Trace::previousTurn(Step step) const {
  const auto before = at(step.previous());
  return before && before->leg.number > 0 ? std::optional(Step(before->leg.start + 1))
                                          : std::nullopt;
}

Touched Trace::touchedBy(Step step) const {
  const int turns = step.index == 0 ? 0 : spiral_.legAt(step.index - 1).number;
  return {step.index + turns, step.index + cellsMovedByTurns(grid_.size(), turns)};
}

} // namespace katascope::snail
