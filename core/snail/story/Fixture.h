#pragma once

#include "core/snail/story/Judge.h"

namespace katascope::snail::exhibit {

/// The functions of the version under test, and what the tests make their arguments with.
struct KataFixture : story::Fixture<Code> {
  /// The grid that the parts are tried on. Its values count along the spiral.
  const Grid grid{rowOf({1, 2, 3}), rowOf({8, 9, 4}), rowOf({7, 6, 5})};

  Cell ahead(Cell cell, Heading heading);
  bool isInside(const Grid& cells, Cell cell);
  Heading clockwise(Heading heading);
  bool isNew(const Seen& seen, Cell cell);
  bool allSeen(const Grid& cells, const Seen& seen);
  optional<Move> nextMove(const Grid& cells, const Seen& seen, Move last);
  bool isValid(const List& list);
  Path pathOf(const Grid& cells);
  optional<Row> snail(const List& list);

  /// These two take what Try it takes, with whole numbers for cells.
  List listOf(const std::string& text);
  Grid gridOf(const std::string& text);
  /// The first cells of the grid's spiral.
  Seen walked(int cells) const;
  static Row rowOf(const std::vector<int>& numbers);

private:
  void note(Part part, const std::string& input);
  void note(Part part, Move at);

  /// Of the latest list or grid.
  std::string text_;
};

} // namespace katascope::snail::exhibit
