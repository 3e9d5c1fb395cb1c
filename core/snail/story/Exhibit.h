#pragma once

#include "core/story/Exhibit.h"

#include <optional>
#include <set>
#include <variant>
#include <vector>

/// The snail story's versions. The program's solver uses none of them.
namespace katascope::snail::exhibit {

using std::nullopt;
using std::optional;

/// A number that counts each time it is copied, so that a method's price can be measured without
/// a counter in its code.
struct Value {
  static inline thread_local long copies = 0;
  int number = 0;

  explicit Value(int value) : number(value) {}
  Value(const Value& other) : number(other.number) { ++copies; }
  Value(Value&&) noexcept = default;
  Value& operator=(const Value&) = delete;
  Value& operator=(Value&&) noexcept = default;
  bool operator==(const Value&) const = default;
};

using Row = std::vector<Value>;
using Grid = std::vector<Row>;

/// The kata's input before it is checked: [1 2 3] is a list, but no grid.
using Item = std::variant<Value, Row>;
using List = std::vector<Item>;

/// A bare number becomes a row of one. This adds nothing to Value::copies.
Grid asGrid(const List& list);

using Cell = story::MarkedGrid::Point;
using Seen = std::set<Cell>;
using Path = std::vector<Cell>;

/// Unscoped, so that the listings stay narrow.
enum Heading { Right, Down, Left, Up };

struct Move {
  Cell cell;
  Heading heading = Right;

  bool operator==(const Move&) const = default;
};

/// The parts that a version has, in the order in which the story builds them. The rest are null.
struct Code {
  Cell (*ahead)(Cell, Heading) = nullptr;
  bool (*isInside)(const Grid&, Cell) = nullptr;
  Heading (*clockwise)(Heading) = nullptr;
  bool (*isNew)(const Seen&, Cell) = nullptr;
  bool (*allSeen)(const Grid&, const Seen&) = nullptr;
  optional<Move> (*nextMove)(const Grid&, const Seen&, Move) = nullptr;
  bool (*isValid)(const List&) = nullptr;
  Path (*pathOf)(const Grid&) = nullptr;
  optional<Row> (*snail)(const List&) = nullptr;
  Grid (*turned)(const Grid&) = nullptr;
};

} // namespace katascope::snail::exhibit
