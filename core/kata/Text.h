#pragma once

#include "core/kata/Diagnostic.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace katascope {

/// White space of any kind: line ends, no-break and zero-width spaces too.
bool isSpace(char32_t code);

/// A letter, a digit, an underscore, or any byte beyond ASCII.
bool isInWord(char byte);

std::string_view trim(std::string_view text);

/// Lowers ASCII letters and leaves every other character.
std::string lowered(std::string_view text);
std::string raised(std::string_view text);
/// Raises only the first.
std::string capitalised(std::string_view text);

/// Splits at LF, CR LF or CR. A final line end starts no further line.
std::vector<std::string_view> splitLines(std::string_view text);

/// The parts between any of these bytes. None is empty.
std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Where a part of the text stands in it.
inline TextSpan spanOf(std::string_view part, std::string_view text) {
  return {static_cast<std::size_t>(part.data() - text.data()), part.size()};
}

/// Safe to print on a terminal: control characters but LF and tab become visible.
std::string withVisibleControls(std::string_view text);

/// 2598960 as "2,598,960".
std::string grouped(std::uint64_t number);

/// At most about `limit` bytes of valid text: its start and its end, with "…" between.
std::string abridged(std::string_view text, std::size_t limit);

/// The same, with visible controls.
std::string printable(std::string_view text, std::size_t limit);

/// "1 row" or "2,000 rows".
std::string counted(std::size_t count, std::string_view noun);

/// Appends the text as a JSON string, quotes included.
void appendJsonString(std::string& json, std::string_view text);

} // namespace katascope
