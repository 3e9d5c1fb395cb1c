#include "core/story/diff/Outline.h"

#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::story {
namespace {

std::size_t indentOf(const CodeRow& row) {
  return row.line.text.find_first_not_of(" \t");
}

bool startsWithAny(const CodeRow& row, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [text = trim(row.line.text)](std::string_view start) {
    return text.starts_with(start);
  });
}

CodeBlock blockAt(const CodeRows& rows, int first, int end) {
  const std::size_t indent = indentOf(rows[first]);
  CodeBlock block{first, first, first + 1};
  if (isBlank(rows[first])) {
    return block;
  }
  while (block.end < end && indentOf(rows[block.end]) == indent &&
         startsWithAny(rows[block.head], {"@", "#[", "# ", "//", ";", "template"})) {
    block.head = block.end++;
  }
  for (int row = block.end; row < end; ++row) {
    if (isBlank(rows[row])) {
      continue;
    }
    if (indentOf(rows[row]) < indent || (indentOf(rows[row]) == indent && !closes(rows[row]))) {
      break;
    }
    block.end = row + 1;
  }
  return block;
}

std::vector<CodeBlock> outlineTo(int depth, const CodeRows& rows, int first, int end) {
  std::vector<CodeBlock> blocks;
  for (int row = first; row < end && depth > 0; row = blocks.back().end) {
    CodeBlock block = blockAt(rows, row, end);
    block.children = outlineTo(depth - 1, rows, block.head + 1, block.end);
    blocks.push_back(std::move(block));
  }
  return blocks;
}

} // namespace

std::vector<CodeBlock> outlineOf(const CodeRows& rows, int first, int end) {
  constexpr int deepest = 6;
  return outlineTo(deepest, rows, first, end);
}

bool isBlank(const CodeRow& row) {
  return indentOf(row) == std::string_view::npos;
}

bool closes(const CodeRow& row) {
  const std::string_view text = trim(row.line.text);
  return text == "{" || text == "end" ||
         startsWithAny(row, {"}", ")", "]", "else", "elif ", "elsif ", "except", "finally", "case ",
                             "default:"});
}

bool isUnfinished(const CodeRow& row) {
  const std::string_view text = trim(row.line.text);
  return !text.empty() &&
         std::string_view(",([+-*&|=\\").find(text.back()) != std::string_view::npos;
}

} // namespace katascope::story
