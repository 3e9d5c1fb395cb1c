#include "core/snail/Description.h"

#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::snail {
namespace {

constexpr int mostRowsTold = 12;

std::string valueTold(const Grid& grid, Cell cell) {
  const std::string value = printable(grid.at(cell), 40);
  return trim(value).empty() ? "blank" : value;
}

} // namespace

std::string wordsOf(const Grid& grid) {
  const auto [rows, columns] = grid.size();
  if (grid.cellCount() == 0) {
    return "The empty grid.";
  }
  const bool isLarge = std::max(rows, columns) > mostRowsTold;
  const int told = isLarge ? 3 : mostRowsTold;
  std::string words = "A grid of " + counted(rows, "row") + " and " + counted(columns, "column") +
                      (isLarge ? ". It begins:" : ".");
  for (int row = 0; row < std::min(rows, told); ++row) {
    words += " Row " + std::to_string(row) + ": ";
    for (int column = 0; column < std::min(columns, told); ++column) {
      words += (column > 0 ? ", " : "") + valueTold(grid, {row, column});
    }
    words += '.';
  }
  return words;
}

std::string wordsOf(Cell cell) {
  return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column);
}

std::string pictureAt(const Trace& trace, Step step) {
  constexpr int mostTakenTold = 36;
  constexpr std::array headings{"right", "down", "left", "up"};
  const auto move = trace.at(step);
  if (!move) {
    return wordsOf(trace.grid()) + " No cell is taken yet.";
  }
  const int first = step.index > mostTakenTold ? step.index - 5 : 0;
  std::vector<std::string> taken;
  for (int place = first; place < step.index; ++place) {
    taken.push_back(valueTold(trace.grid(), trace.spiral().cellAt(place)));
  }
  return "The head is on " + taken.back() + ", at " + wordsOf(move->cell) + ", heading " +
         headings.at(static_cast<std::size_t>(move->leg.heading)) + ". " + wordsOf(trace.grid()) +
         (first > 0 ? " The last of " + grouped(step.index) + " taken: " : " Taken: ") +
         join(taken, ", ") + '.';
}

} // namespace katascope::snail
