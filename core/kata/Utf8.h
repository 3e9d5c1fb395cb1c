#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace katascope::utf8 {

constexpr char32_t replacement = 0xFFFD;

struct Character {
  char32_t code = 0;
  std::size_t size = 0;
};

/// The first character. An invalid byte reads as one replacement; empty text has size 0.
Character first(std::string_view text);

void append(std::string& text, char32_t code);

/// Of the character that holds this byte.
std::size_t characterStart(std::string_view text, std::size_t offset);

/// The number of characters in valid text.
std::size_t length(std::string_view text);

/// How many bytes from the start are valid UTF-8.
std::size_t validPrefix(std::string_view bytes);

inline bool isValid(std::string_view bytes) {
  return validPrefix(bytes) == bytes.size();
}

} // namespace katascope::utf8
