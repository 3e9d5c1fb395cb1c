#include "core/kata/Utf8.h"
#include "core/snail/reader/Forms.h"

#include <algorithm>
#include <cstring>

namespace katascope::snail {
namespace {

/// A piece of a tall bracket or of a box.
bool holdsFrame(std::string_view cell) {
  for (; !cell.empty(); cell.remove_prefix(utf8::first(cell).size)) {
    const char32_t code = utf8::first(cell).code;
    if ((code >= U'⎛' && code <= U'⎮') || (code >= U'─' && code <= U'╿')) {
      return true;
    }
  }
  return false;
}

bool isMarkup(std::string_view cell) {
  const auto has = [&](std::string_view part) { return cell.find(part) != std::string_view::npos; };
  const std::string_view angled = cell.substr(std::min(cell.find('<'), cell.size()));
  const bool tag =
      angled.size() > 2 && (has("</") || (isLetter(angled[1]) && (angled == cell || has(">"))));
  const bool command = cell.size() > 1 && cell.starts_with('\\');
  const bool emphasis = cell.size() > 2 && (cell.starts_with("**") || cell.ends_with("**"));
  return !isBalanced(cell) || holdsFrame(cell) || tag || command || emphasis ||
         cell.starts_with("//") || has("/*") || has("*/") ||
         (cell.size() > 1 && (has("`") || cell.starts_with('|') || cell.ends_with('|')));
}

/// A comment mark, a bullet or a rule that fills a column, and stands nowhere else.
bool isMarkColumn(const Grid& grid, int column) {
  const std::string mark = grid.at({0, column});
  const std::string_view marks = column == 0 ? "#%&|*>-;" : "#%&|";
  if (grid.size().rows < 2 || mark.find_first_not_of(marks) != std::string::npos) {
    return false;
  }
  bool holds = true;
  Grid::Scratch scratch;
  grid.block().forEachCell([&](Cell cell) {
    const bool inRule =
        mark == "|" || mark == "&" ? grid.at({0, cell.column}) == mark : cell.column == column;
    holds = holds && (grid.at(cell, scratch) == mark) == inRule;
  });
  return holds;
}

} // namespace

Result<void> checkForMarkup(const Source& source, const Grid& grid) {
  const std::string_view text = *source;
  const bool mayBeMarked = startsWithOneOf(skipSpaces(text), "-;");
  if (!mayBeMarked && std::strpbrk(source.text->c_str(), "[]{}()<\\/*`|#%&>\xE2") == nullptr) {
    return {};
  }
  std::optional<TextSpan> markup;
  bool hasNumber = false;
  Grid::Scratch scratch;
  grid.block().forEachCell([&](Cell cell) {
    const std::string_view value = grid.at(cell, scratch);
    hasNumber = hasNumber || looksLikeNumber(value) ||
                (std::ranges::any_of(value, isDigit) && isMarkup(value));
    const auto span = markup ? std::nullopt : grid.spanOf(cell);
    const bool quoted = span && span->offset > 0 && isOneOf(text[span->offset - 1], "\"'");
    if (span && !quoted &&
        (isMarkup(value) || (cell.row == 0 && isMarkColumn(grid, cell.column)))) {
      markup = span;
    }
  });
  if (!markup || !hasNumber) {
    return {};
  }
  return refuse(text, *markup,
                quote(markup->in(text)) +
                    " looks like code or markup, not like a cell. Give just the "
                    "grid, or put the cell in double quotes.");
}

} // namespace katascope::snail
