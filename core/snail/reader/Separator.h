#pragma once

#include "core/snail/reader/Reader.h"

namespace katascope::snail {

struct Separation {
  Form form = Form::OneColumn;
  /// What parts the cells. A space stands for any run of white space.
  char separator = ' ';
  /// A comma or semicolon that ends every row, though something else parts the cells.
  std::optional<char> terminator{};
};

/// Markdown's bar, or else the first of tab, semicolon, comma and space that the rows hold
/// between cells.
Separation separationOf(std::string_view rows);

/// `|---|:-:|` or `+---+---+`, given how many rows stand above it.
bool isRuleLine(std::string_view line, int rowsAbove);

} // namespace katascope::snail
