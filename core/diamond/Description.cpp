#include "core/diamond/Description.h"

#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::diamond {

std::string wordsOf(const Rows& rows) {
  constexpr std::size_t mostRows = 60;
  std::vector<std::string> sentences;
  for (std::size_t index = 0; index < std::min(rows.size(), mostRows); ++index) {
    const std::string row = printable(rows[index], 200);
    std::vector<std::string> parts;
    for (std::size_t at = 0; row.find_first_not_of(' ', at) != std::string::npos;) {
      const bool isGap = row[at] == ' ';
      const std::size_t end = isGap ? row.find_first_not_of(' ', at) : row.find(' ', at);
      parts.push_back(isGap ? counted(end - at, "space") : row.substr(at, end - at));
      at = end;
    }
    sentences.push_back("Row " + std::to_string(index + 1) + ": " +
                        (parts.empty() ? "empty" : join(parts, ", ")) + '.');
  }
  return sentences.empty() ? "No rows." : join(sentences, " ");
}

std::string pictureAt(const Trace& trace, Step step) {
  const int built = std::min(step.index, trace.width());
  return std::string("The diamond of ") + trace.letter().symbol() + ", " +
         std::to_string(trace.width()) + " wide and high. " +
         (built == 0 ? "No row is built yet."
                     : wordsOf({trace.rows().begin(), trace.rows().begin() + built}));
}

} // namespace katascope::diamond
