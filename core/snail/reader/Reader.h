#pragma once

#include "core/kata/InputSource.h"
#include "core/snail/Grid.h"

namespace katascope::snail {

enum class Shape {
  Square, ///< The kata's rule.
  Any,    ///< Rectangles too.
};

/// How the text was laid out.
enum class Form {
  Generated,
  Brackets,
  Latex,
  Markdown,
  Tabs,
  Semicolons,
  Commas,
  Spaces,
  OneColumn
};

struct GridReading {
  Grid grid;
  Form form = Form::Generated;
  Warnings warnings{};
};

/// Reads a recipe such as `count 5`, nested lists, or a table. docs/snail.md has the rules.
/// The text is decoded UTF-8. The grid keeps it, so that no cell is copied.
Result<GridReading> readGrid(const std::shared_ptr<const std::string>& text, Shape shape,
                             const IsCancelled& isCancelled = {});
Result<GridReading> readGrid(std::string text, Shape shape);

} // namespace katascope::snail
