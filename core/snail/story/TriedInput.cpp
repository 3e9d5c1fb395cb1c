#include "core/snail/story/TriedInput.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/snail/reader/Reader.h"

#include <algorithm>
#include <charconv>

namespace katascope::snail::exhibit {
namespace {

/// In lower case, with each kind of space as plain ones. Every byte keeps its place.
std::string plainly(std::string_view text) {
  std::string plain = lowered(text);
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = utf8::first(text.substr(at));
    if (isSpace(code)) {
      plain.replace(at, size, size, ' ');
    }
    at += size;
  }
  return plain;
}

/// Takes tokens from the front of a text. Spaces and commas only part them.
class Scanner {
public:
  explicit Scanner(std::string_view text) : rest_(text) { skip(0); }

  bool atEnd() const { return rest_.empty(); }

  bool take(std::string_view token) {
    const bool found = rest_.starts_with(token);
    skip(found ? token.size() : 0);
    return found;
  }

  std::optional<int> takeNumber() {
    int number = 0;
    const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), number);
    if (error != std::errc() || (end != rest_.end() && *end == '-')) {
      return std::nullopt;
    }
    skip(end - rest_.begin());
    return number;
  }

private:
  void skip(std::size_t size) {
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" ,", size)));
  }

  std::string_view rest_;
};

/// The kata's reader refuses what is no grid, yet the story's validation must be shown just that.
std::optional<List> looseList(std::string_view text) {
  constexpr std::size_t longest = 100'000;
  const std::string plain = text.size() > longest ? "" : plainly(text);
  Scanner scanner(plain);
  if (!scanner.take("[")) {
    return std::nullopt;
  }
  List list;
  while (!scanner.take("]")) {
    if (const auto number = scanner.takeNumber()) {
      list.emplace_back(Value(*number));
      continue;
    }
    if (!scanner.take("[")) {
      return std::nullopt;
    }
    Row row;
    while (const auto number = scanner.takeNumber()) {
      row.emplace_back(*number);
    }
    if (!scanner.take("]")) {
      return std::nullopt;
    }
    list.emplace_back(std::move(row));
  }
  return scanner.atEnd() ? std::optional(std::move(list)) : std::nullopt;
}

std::optional<Move> placeIn(std::string_view words) {
  Scanner scanner(words);
  const bool bracket = scanner.take("[");
  const auto row = scanner.takeNumber();
  const auto column = scanner.takeNumber();
  const auto isNear = [](int number) {
    return -maxTriedCells <= number && number <= maxTriedCells;
  };
  if (!row || !column || !isNear(*row) || !isNear(*column) || bracket != scanner.take("]")) {
    return std::nullopt;
  }
  Move move{{*row, *column}};
  for (const Heading heading : {Right, Down, Left, Up}) {
    if (scanner.take(wordOf(heading))) {
      move.heading = heading;
      break;
    }
  }
  return scanner.atEnd() ? std::optional(move) : std::nullopt;
}

/// Where the last word "at" begins.
std::size_t startOfPlace(const std::string& lower) {
  const std::size_t found = lower.rfind("at ");
  const bool isWord = found == 0 || (found != std::string::npos && lower[found - 1] == ' ');
  return isWord ? found : std::string::npos;
}

} // namespace

std::string TriedInput::labelOf(const Value& value) const {
  if (!grid) {
    return std::to_string(value.number);
  }
  const int columns = grid->size().columns;
  return grid->at({value.number / columns, value.number % columns});
}

TriedInput triedInputOf(const snail::Grid& grid) {
  const auto [rows, columns] = grid.size();
  List list;
  // The empty grid is one empty row.
  for (int row = 0; row < std::max(rows, 1); ++row) {
    Row places;
    places.reserve(columns);
    for (int column = 0; column < columns; ++column) {
      places.emplace_back(row * columns + column);
    }
    list.emplace_back(std::move(places));
  }
  return {std::move(list), grid};
}

Result<TriedInput> readRectangle(std::string_view text) {
  const auto read = readGrid(std::string(text), Shape::Any);
  if (!read) {
    return Failure(read.error());
  }
  if (read->grid.cellCount() > maxTriedCells) {
    return refuse("A " + toText(read->grid.size()) + " grid is too large for the story's code. " +
                  "Its limit is " + grouped(maxTriedCells) + " cells.");
  }
  TriedInput tried = triedInputOf(read->grid);
  tried.warnings = read->warnings;
  return tried;
}

Result<TriedInput> readList(std::string_view text) {
  auto tried = readRectangle(text);
  if (auto list = tried ? std::nullopt : looseList(text)) {
    return TriedInput{std::move(*list)};
  }
  return tried;
}

Result<TriedInput> readPlacedGrid(std::string_view text) {
  const std::string lower = plainly(text);
  const std::size_t start = startOfPlace(lower);
  if (start == std::string::npos) {
    auto tried = readRectangle(text);
    if (tried) {
      tried->warnings.push_back({"No place is given, so the snail is at 0 0, heading right."});
    }
    return tried;
  }
  const auto move = placeIn(std::string_view(lower).substr(start + 2));
  if (!move) {
    const std::string_view place = trim(text.substr(start));
    return refuse(text, spanOf(place, text),
                  quote(place) + " is not a place. Give a row, a column and perhaps a heading, " +
                      "as in: at 2 2 down.");
  }
  const std::string_view grid = text.substr(0, start);
  auto tried = readRectangle(trim(grid).empty() ? "spiral 3" : grid);
  if (tried) {
    tried->at = *move;
  }
  return tried;
}

std::string wordOf(Heading heading) {
  return std::array{"right", "down", "left", "up"}.at(heading);
}

} // namespace katascope::snail::exhibit
