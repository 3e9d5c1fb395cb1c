#pragma once

#include "core/snail/story/TriedInput.h"

namespace katascope::snail::exhibit {

/// The functions that the story builds, in its order.
enum class Part { Ahead, Inside, Clockwise, FirstVisit, AllVisited, NextMove, Valid, Walk, Sort };

/// The last part that the code has.
Part newestPartOf(const Code& code);

/// Reads the kind of input that the part takes.
Result<TriedInput> readQuestion(Part part, std::string_view text);

/// A part's answer, in words and on the grid.
struct Reply {
  std::string text;
  story::MarkedGrid board;
};

/// The code must have the part. The cells seen so far are the spiral's, up to where the snail is.
Reply ask(Part part, const Code& code, const TriedInput& tried);

/// The grid's labels, or none if it is too large to draw.
story::MarkedGrid boardOf(const Grid& grid, const TriedInput& tried);

} // namespace katascope::snail::exhibit
