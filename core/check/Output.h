#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace katascope::check {

/// In bytes: well over the longest right answer of a kata, however it is spaced.
constexpr std::size_t longestAnswer = 512 << 10;

// Each of these takes any bytes.

/// Valid UTF-8 with LF line ends, and without a byte-order mark or a terminal's colour codes.
std::string plainText(std::string_view bytes);

struct AnswerLines {
  /// Trimmed, and no more than were asked for.
  std::vector<std::string_view> first;
  std::size_t count = 0;
};

/// The lines of plain text that are not blank.
AnswerLines answerLines(std::string_view text, std::size_t wanted);

} // namespace katascope::check
