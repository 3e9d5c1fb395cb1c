#include "core/snail/story/Parts.h"

#include "core/kata/Text.h"
#include "core/snail/story/Truth.h"

#include <algorithm>
#include <ranges>

namespace katascope::snail::exhibit {
namespace {

std::string textOf(Cell cell) {
  return "[" + std::to_string(cell.row) + " " + std::to_string(cell.column) + "]";
}

std::string textOf(bool yes) {
  return yes ? "true" : "false";
}

template <typename Items, typename Word>
std::string spaced(const Items& items, Word word) {
  std::vector<std::string> words(items.size());
  std::ranges::transform(items, words.begin(), word);
  return join(words, " ");
}

story::MarkedGrid::Arrow arrowOf(Cell from, Heading heading) {
  return {from, trueParts().ahead({}, heading)};
}

/// A snail that stands off the grid has seen nothing.
Path walkedTo(Cell cell, const Grid& grid) {
  Path path = trueParts().pathOf(grid);
  const auto found = std::ranges::find(path, cell);
  path.erase(found == path.end() ? path.begin() : found + 1, path.end());
  return path;
}

Reply askAboutTrail(Part part, const Code& code, const Grid& grid, Move at,
                    story::MarkedGrid board) {
  board.done = walkedTo(at.cell, grid);
  const Seen seen(board.done.begin(), board.done.end());
  if (part == Part::AllVisited) {
    return {textOf(code.allSeen(grid, seen)), board};
  }
  board.arrow = arrowOf(at.cell, at.heading);
  if (part == Part::FirstVisit) {
    board.marked = trueParts().ahead(at.cell, at.heading);
    return {textOf(code.isNew(seen, *board.marked)), board};
  }
  const auto move = code.nextMove(grid, seen, at);
  if (!move) {
    return {"none", board};
  }
  board.marked = move->cell;
  board.arrow = arrowOf(at.cell, move->heading);
  return {textOf(move->cell) + " " + wordOf(move->heading), board};
}

} // namespace

Part newestPartOf(const Code& code) {
  const std::array has{code.ahead != nullptr,   code.isInside != nullptr, code.clockwise != nullptr,
                       code.isNew != nullptr,   code.allSeen != nullptr,  code.nextMove != nullptr,
                       code.isValid != nullptr, code.pathOf != nullptr,   code.snail != nullptr};
  const auto newestFirst = has | std::views::reverse;
  return static_cast<Part>(newestFirst.end() - std::ranges::find(newestFirst, true) - 1);
}

Result<TriedInput> readQuestion(Part part, std::string_view text) {
  if (part == Part::Valid || part == Part::Sort) {
    return readList(text);
  }
  return part == Part::Walk ? readRectangle(text) : readPlacedGrid(text);
}

story::MarkedGrid boardOf(const Grid& grid, const TriedInput& tried) {
  constexpr std::size_t longestSide = 12;
  const auto isLong = [](const auto& items) { return items.size() > longestSide; };
  story::MarkedGrid board;
  if (!isLong(grid) && std::ranges::none_of(grid, isLong)) {
    for (const Row& row : grid) {
      auto& labels = board.labels.emplace_back();
      for (const Value& value : row) {
        labels.push_back(tried.labelOf(value));
      }
    }
  }
  return board;
}

Reply ask(Part part, const Code& code, const TriedInput& tried) {
  const Grid grid = asGrid(tried.list);
  story::MarkedGrid board = boardOf(grid, tried);
  const auto [cell, heading] = tried.at;
  switch (part) {
  case Part::Ahead:
    board.arrow = arrowOf(cell, heading);
    board.marked = code.ahead(cell, heading);
    return {textOf(*board.marked), board};
  case Part::Inside:
    board.marked = cell;
    return {textOf(code.isInside(grid, cell)), board};
  case Part::Clockwise:
    board.trail = {trueParts().ahead(cell, static_cast<Heading>((heading + 2) % 4)), cell};
    board.arrow = arrowOf(cell, code.clockwise(heading));
    return {wordOf(code.clockwise(heading)), board};
  case Part::Valid:
    return {textOf(code.isValid(tried.list)), board};
  case Part::Walk:
    board.done = board.trail = code.pathOf(grid);
    return {spaced(board.trail, [](Cell place) { return textOf(place); }), board};
  case Part::Sort: {
    const auto values = code.snail(tried.list);
    const auto label = [&](const Value& value) { return tried.labelOf(value); };
    return {values ? spaced(*values, label) : "no result", board};
  }
  default:
    return askAboutTrail(part, code, grid, tried.at, board);
  }
}

} // namespace katascope::snail::exhibit
