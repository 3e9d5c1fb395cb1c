#include "core/check/Output.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>

namespace katascope::check {
namespace {

/// The length of a code such as ESC [ 1 ; 31 m at the start, or 0.
std::size_t colourCodeLength(std::string_view bytes) {
  if (!bytes.starts_with("\x1B[")) {
    return 0;
  }
  const std::size_t end = bytes.find_first_not_of("0123456789;", 2);
  return end != std::string_view::npos && bytes[end] == 'm' ? end + 1 : 0;
}

} // namespace

std::string plainText(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.remove_prefix(3);
  }
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    if (const std::size_t colour = colourCodeLength(bytes); colour > 0) {
      bytes.remove_prefix(colour);
      continue;
    }
    const auto [code, size] = utf8::first(bytes);
    utf8::append(text, code == U'\r' ? U'\n' : code);
    bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : size);
  }
  return text;
}

AnswerLines answerLines(std::string_view text, std::size_t wanted) {
  AnswerLines lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = trim(text.substr(0, end));
    if (!line.empty() && lines.count++ < wanted) {
      lines.first.push_back(line);
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

} // namespace katascope::check
