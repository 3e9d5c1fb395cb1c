#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace katascope::check {

// Each of these takes any bytes.

/// Valid UTF-8 with LF line ends, and without a byte-order mark or a terminal's colour codes.
std::string plainText(std::string_view bytes);

/// At most about `limit` bytes of valid text: its start and its end, with "…" between.
std::string abridged(std::string_view text, std::size_t limit);

/// The same, safe to print on a terminal: control characters but LF and tab become visible.
std::string printable(std::string_view text, std::size_t limit);

struct AnswerLines {
  /// Trimmed, and no more than were asked for.
  std::vector<std::string_view> first;
  std::size_t count = 0;
};

/// The lines of plain text that are not blank.
AnswerLines answerLines(std::string_view text, std::size_t wanted);

/// "1 row" or "2,000 rows".
std::string counted(std::size_t count, std::string_view noun);

} // namespace katascope::check
