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

std::vector<std::string_view> namesIn(std::string_view line) {
  return splitAt(line, " \t()[]{}<>,.;:=+*/&|\"'`");
}

std::string_view functionNamedIn(std::string_view head) {
  head = trim(head);
  if (head.starts_with("func (")) {
    head.remove_prefix(std::min(head.find(')'), head.size())); // Go's receiver
  } else if (head.starts_with("(def") || head.starts_with("def ")) {
    const auto words = namesIn(head);
    return words.size() < 2 ? "" : words[words[1] == "self" && words.size() > 2 ? 2 : 1];
  }
  const std::size_t bracket = head.find('(');
  const auto words = namesIn(head.substr(0, bracket));
  const bool isMethod = head.ends_with('{') && words.size() == 1;
  return bracket == std::string_view::npos || (words.size() < 2 && !isMethod) ? "" : words.back();
}

bool namesTest(std::span<const CodeRow> rows, std::string_view test) {
  test = test.ends_with("()") ? test.substr(0, test.size() - 2) : test;
  const std::string_view name = trim(test.substr(test.find_last_of(".:/>") + 1));
  return !name.empty() && std::ranges::any_of(rows, [&](const CodeRow& row) {
    const std::string_view text = row.line.text;
    if (row.kind == CodeRow::Kind::Removed) {
      return false;
    }
    if (const std::size_t at = text.find(name); at != std::string_view::npos) {
      return text.substr(at + name.size(), 1).find_first_not_of("()\"' ") == std::string_view::npos;
    }
    // A spec's name is the sentences of its groups, and then its own.
    const std::size_t open = text.find_first_of("\"'");
    const std::size_t close =
        open == std::string_view::npos ? open : text.find(text[open], open + 1);
    return close != std::string_view::npos && close > open + 4 &&
           test.ends_with(text.substr(open + 1, close - open - 1));
  });
}

} // namespace katascope::story
