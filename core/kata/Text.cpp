#include "core/kata/Text.h"

#include "core/kata/Utf8.h"

#include <algorithm>
#include <cctype>

namespace katascope {

bool isSpace(char32_t code) {
  if (code < 0x80) {
    return code == U' ' || (code >= U'\t' && code <= U'\r');
  }
  constexpr std::u32string_view others = U"\u00A0\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF";
  return (code >= 0x2000 && code <= 0x200B) || others.find(code) != std::u32string_view::npos;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && isSpace(utf8::first(text).code)) {
    text.remove_prefix(utf8::first(text).size);
  }
  constexpr std::size_t longestSpace = 3;
  for (std::size_t size = 1; size <= std::min(longestSpace, text.size());) {
    const auto last = utf8::first(text.substr(text.size() - size));
    if (last.size == size && isSpace(last.code)) {
      text.remove_suffix(size);
      size = 1;
    } else {
      ++size;
    }
  }
  return text;
}

std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') {
      c = static_cast<char>(c - 'A' + 'a');
    }
  }
  return result;
}

std::string raised(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'a' && c <= 'z') {
      c = static_cast<char>(c - 'a' + 'A');
    }
  }
  return result;
}

std::string capitalised(std::string_view text) {
  return text.empty() ? "" : raised(text.substr(0, 1)).append(text.substr(1));
}

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  }
  return lines;
}

bool isInWord(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || (byte & 0x80) != 0;
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    parts.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != &parts.front()) {
      result += separator;
    }
    result += part;
  }
  return result;
}

std::string withVisibleControls(std::string_view text) {
  constexpr char32_t controlPictures = 0x2400;
  std::string result;
  while (!text.empty()) {
    const auto [code, size] = utf8::first(text);
    if (code < U' ' && code != U'\n' && code != U'\t') {
      utf8::append(result, controlPictures + code);
    } else {
      utf8::append(result, code >= 0x7F && code < 0xA0 ? utf8::replacement : code);
    }
    text.remove_prefix(size);
  }
  return result;
}

std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) {
    digits.insert(end - 3, 1, ',');
  }
  return digits;
}

std::string abridged(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) {
    return std::string(text);
  }
  return std::string(text.substr(0, utf8::characterStart(text, limit / 2))) + " … " +
         std::string(text.substr(utf8::characterStart(text, text.size() - limit / 2)));
}

std::string printable(std::string_view text, std::size_t limit) {
  return withVisibleControls(abridged(text, limit));
}

std::string counted(std::size_t count, std::string_view noun) {
  return grouped(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

void appendJsonString(std::string& json, std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  json += '"';
  for (const char c : text) {
    if (c == '"' || c == '\\') {
      json += {'\\', c};
    } else if (c == '\n') {
      json += "\\n";
    } else if (static_cast<unsigned char>(c) < ' ') {
      json += {'\\', 'u', '0', '0', hex[c >> 4], hex[c & 0xF]};
    } else {
      json += c;
    }
  }
  json += '"';
}

} // namespace katascope
