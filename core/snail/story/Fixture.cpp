#include "core/snail/story/Fixture.h"

#include "core/snail/story/Truth.h"

#include <span>

namespace katascope::snail::exhibit {

void KataFixture::note(Part part, const std::string& input) {
  outcome = [part, version = code, input] { return Judge::ask(part, version, input); };
}

void KataFixture::note(Part part, Move at) {
  note(part, "at " + std::to_string(at.cell.row) + ' ' + std::to_string(at.cell.column) + ' ' +
                 wordOf(at.heading));
}

Cell KataFixture::ahead(Cell cell, Heading heading) {
  note(Part::Ahead, Move{cell, heading});
  return code.ahead(cell, heading);
}

bool KataFixture::isInside(const Grid& cells, Cell cell) {
  note(Part::Inside, Move{cell});
  return code.isInside(cells, cell);
}

Heading KataFixture::clockwise(Heading heading) {
  note(Part::Clockwise, Move{{1, 1}, heading});
  return code.clockwise(heading);
}

bool KataFixture::isNew(const Seen& seen, Cell cell) {
  const Cell here = trueParts().pathOf(grid).at(seen.size() - 1);
  for (const Heading heading : {Right, Down, Left, Up}) {
    if (trueParts().ahead(here, heading) == cell) {
      note(Part::FirstVisit, Move{here, heading});
    }
  }
  return code.isNew(seen, cell);
}

bool KataFixture::allSeen(const Grid& cells, const Seen& seen) {
  note(Part::AllVisited, Move{trueParts().pathOf(grid).at(seen.size() - 1)});
  return code.allSeen(cells, seen);
}

optional<Move> KataFixture::nextMove(const Grid& cells, const Seen& seen, Move last) {
  note(Part::NextMove, last);
  return code.nextMove(cells, seen, last);
}

bool KataFixture::isValid(const List& list) {
  note(Part::Valid, text_);
  return code.isValid(list);
}

Path KataFixture::pathOf(const Grid& cells) {
  note(Part::Walk, text_);
  return code.pathOf(cells);
}

optional<Row> KataFixture::snail(const List& list) {
  note(Part::Sort, text_);
  return code.snail(list);
}

List KataFixture::listOf(const std::string& text) {
  text_ = text;
  TriedInput tried = readList(text).value();
  // A tried input's numbers are places in its grid.
  for (Item& item : tried.list) {
    for (Value& value : tried.grid ? std::span(std::get<Row>(item)) : std::span<Value>()) {
      value.number = std::stoi(tried.labelOf(value));
    }
  }
  return std::move(tried.list);
}

Grid KataFixture::gridOf(const std::string& text) {
  return asGrid(listOf(text));
}

Seen KataFixture::walked(int cells) const {
  const Path path = trueParts().pathOf(grid);
  return {path.begin(), path.begin() + cells};
}

Row KataFixture::rowOf(const std::vector<int>& numbers) {
  return {numbers.begin(), numbers.end()};
}

} // namespace katascope::snail::exhibit
