#include "core/story/diff/Wrapping.h"

#include "core/kata/Utf8.h"

#include <algorithm>
#include <span>

namespace katascope::story {
namespace {

constexpr int widestLine = 100;
constexpr int columnsOfFoldMark = 4;

int columnsIn(std::string_view text) {
  return static_cast<int>(utf8::length(text) + 3 * std::ranges::count(text, '\t'));
}

int hangingIndentOf(std::string_view line) {
  return std::min(12, columnsIn(line.substr(0, line.find_first_not_of(" \t")))) + 4;
}

/// For each byte, whether it is in quotes that the line closes.
std::vector<char> stringsIn(std::string_view line) {
  std::vector<char> inString(line.size());
  for (std::size_t open = line.find_first_of("\"'`"); open < line.size();) {
    std::size_t close = open + 1;
    while (close < line.size() && line[close] != line[open]) {
      close += line[close] == '\\' ? 2 : 1;
    }
    for (std::size_t at = open; close < line.size() && at < close; ++at) {
      inString[at] = 1;
    }
    open = line.find_first_of("\"'`", (close < line.size() ? close : open) + 1);
  }
  return inString;
}

/// How many bytes of the text stay on this row.
std::size_t firstPartOf(std::string_view text, std::span<const char> inString, int columns) {
  std::size_t fits = 0;
  for (int used = 0; fits < text.size(); fits += utf8::first(text.substr(fits)).size) {
    used += text[fits] == '\t' ? 4 : 1;
    if (used > columns) {
      break;
    }
  }
  if (fits == text.size()) {
    return fits;
  }
  const std::size_t ink = text.find_first_not_of(" \t");
  const auto lastBreak = [&](std::string_view mark, std::size_t earliest, bool mayPartString) {
    for (std::size_t at = text.substr(0, fits).rfind(mark);
         at != std::string_view::npos && at > std::max(earliest, ink);
         at = text.rfind(mark, at - 1)) {
      if (mayPartString || inString[at] == 0) {
        return at + mark.size() - (mark.ends_with('.') ? 1 : 0);
      }
    }
    return std::size_t{0};
  };
  for (const auto& [earliest, mayPartString] :
       {std::pair{fits / 2, false}, {fits / 8, false}, {fits / 2, true}}) {
    for (const std::string_view mark : {", ", ").", " ", "(", "."}) {
      if (const std::size_t end = lastBreak(mark, earliest, mayPartString); end > 0) {
        return end;
      }
    }
  }
  return fits;
}

} // namespace

CodeRows wrapped(CodeRows rows, int columns) {
  constexpr int narrowest = 24;
  for (CodeRow& row : rows) {
    const std::string_view line =
        row.line.text.substr(0, row.line.text.find_last_not_of(" \t") + 1);
    const std::size_t mostBreaks = row.isChange() ? 20 : 6;
    int room = std::max(narrowest, columns);
    row.breaks.clear();
    if (row.kind == CodeRow::Kind::FileName || row.fold == CodeRow::Fold::Run ||
        columnsIn(line) <= room) {
      continue;
    }
    const std::vector<char> inString = stringsIn(line);
    for (std::size_t end = firstPartOf(line, inString, room);
         end < line.size() && row.breaks.size() < mostBreaks;
         end += firstPartOf(line.substr(end), std::span(inString).subspan(end), room)) {
      row.breaks.push_back(end);
      room = std::max(narrowest, columns) - hangingIndentOf(line);
    }
  }
  return rows;
}

std::vector<LinePart> partsOf(const CodeRow& row) {
  std::vector<LinePart> parts{{{0, row.line.text.size()}}};
  for (const std::size_t at : row.breaks) {
    parts.back().span.length = at - parts.back().span.offset;
    parts.push_back({{at, row.line.text.size() - at}, hangingIndentOf(row.line.text)});
  }
  return parts;
}

int columnsOf(const CodeRows& rows) {
  int columns = 24;
  for (const CodeRow& row : rows) {
    if (row.kind == CodeRow::Kind::FileName || row.fold == CodeRow::Fold::Run) {
      continue;
    }
    for (const LinePart& part : partsOf(row)) {
      columns = std::max(columns, part.indent + columnsIn(part.span.in(row.line.text)) +
                                      (row.fold == CodeRow::Fold::Block ? columnsOfFoldMark : 0));
    }
  }
  return std::min(columns, widestLine);
}

int columnsOf(const Story& story) {
  int columns = 0;
  for (const Chapter& chapter : story.chapters) {
    for (const auto& [name, code] : chapter.changes) {
      for (std::size_t line = 0; code && !story.hidden.contains(name) && line < code->lines.size();
           ++line) {
        columns = std::max(columns, columnsIn(code->lines[line]));
      }
    }
  }
  return std::min(columns, widestLine);
}

} // namespace katascope::story
