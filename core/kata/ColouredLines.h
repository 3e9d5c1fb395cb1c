#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace katascope {

using Lines = std::vector<std::string>;

/// A byte of code's colour, by the letter that resources/colouring/colour.py gives it.
enum class CodeColour : char { Plain = ' ', Keyword = 'k', Literal = 'l', Comment = 'c' };

/// A line of code, and a CodeColour for each of its bytes. Bytes that have none are plain.
struct ColouredLine {
  std::string_view text;
  std::string_view colours{};
};

struct ColouredLines {
  Lines lines;
  /// Empty for code that is plain.
  Lines colours{};

  ColouredLine at(std::size_t index) const {
    return {lines.at(index), index < colours.size() ? colours[index] : std::string_view()};
  }
};

/// Code that is to be coloured. The language is a file's name, or the word after a Markdown fence.
struct CodeToColour {
  std::string language;
  ColouredLines* code;
};

} // namespace katascope
