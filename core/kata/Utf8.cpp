#include "core/kata/Utf8.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace katascope::utf8 {
namespace {

bool continues(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

} // namespace

Character first(std::string_view text) {
  if (text.empty()) {
    return {};
  }
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) {
    return {lead, 1};
  }
  constexpr Character invalid{replacement, 1};
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > text.size()) {
    return invalid;
  }
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if (!continues(byte)) {
      return invalid;
    }
    code = (code << 6) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> smallestOfSize{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < smallestOfSize[size] || code > 0x10FFFF || surrogate ? invalid
                                                                     : Character{code, size};
}

void append(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int following = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
  for (int i = following - 1; i >= 0; --i) {
    text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
  }
}

std::size_t characterStart(std::string_view text, std::size_t offset) {
  while (offset > 0 && offset < text.size() && continues(text[offset])) {
    --offset;
  }
  return offset;
}

std::size_t length(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues);
}

std::size_t validPrefix(std::string_view bytes) {
  std::string_view rest = bytes;
  while (!rest.empty()) {
    const auto [code, size] = first(rest);
    if (code == replacement && size == 1) {
      break;
    }
    rest.remove_prefix(size);
  }
  return bytes.size() - rest.size();
}

} // namespace katascope::utf8
