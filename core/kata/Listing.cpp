#include "core/kata/Listing.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>

namespace katascope {

Listing::Listing(EmbeddedSource source) {
  constexpr std::string_view markPrefix = "// @";
  bool inside = false;
  std::size_t margin = 0;
  for (const std::string_view line : splitLines(source.text)) {
    const std::string_view content = trim(line);
    const std::size_t indent = spanOf(content, line).offset;
    if (content == "// listing: begin") {
      inside = true;
      margin = indent;
    } else if (content == "// listing: end") {
      inside = false;
    } else if (inside && content.starts_with(markPrefix)) {
      marks_.emplace(content.substr(markPrefix.size()), lines().size());
    } else if (inside) {
      const TextSpan shown = spanOf(line.substr(std::min(margin, indent)), source.text);
      code_.lines.emplace_back(shown.in(source.text));
      code_.colours.emplace_back(source.colours.empty() ? "" : shown.in(source.colours));
    }
  }
}

std::optional<int> Listing::lineOf(std::string_view mark) const {
  const auto found = marks_.find(mark);
  return found == marks_.end() ? std::nullopt : std::optional(found->second);
}

int Listing::columns() const {
  std::size_t longest = 0;
  for (const std::string& line : lines()) {
    longest = std::max(longest, utf8::length(line));
  }
  return static_cast<int>(longest);
}

} // namespace katascope
