#include "core/snail/Parting.h"

#include "core/snail/Spiral.h"

#include <climits>

namespace katascope::snail {
namespace {

constexpr std::string_view betweenValues = " \t\r\n,[]{}()";
constexpr int mostExtraValues = 100;

bool startsWithValue(std::string_view text, std::string_view value) {
  return text.starts_with(value) &&
         (text.size() == value.size() ||
          text.find_first_of(betweenValues, value.size()) == value.size());
}

std::optional<Cell> nearestHolding(const Grid& grid, std::string_view value, int taken) {
  const Spiral spiral(grid.size());
  const Cell from = taken > 0 ? spiral.cellAt(taken - 1) : Cell{};
  std::optional<Cell> nearest;
  std::pair best(INT_MAX, true);
  Grid::Scratch scratch;
  grid.block().forEachCell([&](Cell cell) {
    if (grid.at(cell, scratch) == value) {
      const std::pair rank(std::abs(cell.row - from.row) + std::abs(cell.column - from.column),
                           spiral.placeOf(cell) < taken);
      if (rank < best) {
        best = rank;
        nearest = cell;
      }
    }
  });
  return nearest;
}

} // namespace

Parting partingOf(const Grid& grid, std::string_view answer) {
  const Spiral spiral(grid.size());
  Parting parting;
  while (answer.find_first_not_of(betweenValues) != std::string_view::npos) {
    // The right value is tried first, since a cell may itself hold a space or a comma.
    const bool onPath = parting.agreed == parting.givenCount && parting.agreed < grid.cellCount();
    const std::string right = onPath ? grid.at(spiral.cellAt(parting.agreed)) : std::string();
    const auto agrees = [&] { return onPath && startsWithValue(answer, right); };
    while (!agrees() && betweenValues.find(answer.front()) != std::string_view::npos) {
      answer.remove_prefix(1);
    }
    const std::string_view value =
        answer.substr(0, agrees() ? right.size() : answer.find_first_of(betweenValues));
    parting.agreed += agrees() ? 1 : 0;
    if (parting.givenCount++ < grid.cellCount() + mostExtraValues) {
      parting.given.emplace_back(value);
    }
    answer.remove_prefix(value.size());
  }
  if (parting.agreed < parting.givenCount) {
    parting.strayedTo = nearestHolding(grid, parting.given[parting.agreed], parting.agreed);
  }
  return parting;
}

} // namespace katascope::snail
