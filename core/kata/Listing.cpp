#include "core/kata/Listing.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>
#include <mutex>

namespace katascope {

Listing::Listing(EmbeddedSource source) {
  bool inside = false;
  std::size_t margin = 0;
  for (const std::string_view line : splitLines(source.text)) {
    const std::string_view content = trim(line);
    const std::size_t indent = spanOf(content, line).offset;
    const std::size_t leader = std::min(content.find_first_not_of("/#;"), content.size());
    const std::string_view comment = leader > 0 ? content.substr(leader) : "";
    if (comment == " listing: begin") {
      inside = true;
      margin = indent;
    } else if (comment == " listing: end") {
      inside = false;
    } else if (inside && comment.starts_with(" @")) {
      marks_.emplace(comment.substr(2), lines().size());
    } else if (inside) {
      const TextSpan shown = spanOf(line.substr(std::min(margin, indent)), source.text);
      code_.lines.emplace_back(shown.in(source.text));
      code_.colours.emplace_back(source.colours.empty() ? "" : shown.in(source.colours));
    }
  }
}

bool isListingLanguage(std::string_view id) {
  return std::ranges::count(listingLanguages(), id, &ListingLanguage::id) > 0;
}

const Listing& Listing::shown(std::string_view name, std::string_view language) {
  static std::mutex mutex;
  static std::map<std::string, Listing> known;
  const std::scoped_lock lock(mutex);
  const std::string path = std::string(language).append(":").append(name);
  if (!known.contains(path)) {
    known.emplace(path, Listing(embeddedSource(path))).first->second.name_ = name;
  }
  return known.at(path);
}

std::string Listing::spellingOf(const std::string& name) const {
  std::string snake;
  for (const char letter : name) {
    snake += letter >= 'A' && letter <= 'Z' ? '_' + lowered({&letter, 1}) : std::string(1, letter);
  }
  const auto holdsIt = [&](const std::string& line) {
    return line.find(snake) != std::string::npos;
  };
  return std::ranges::any_of(lines(), holdsIt) ? snake : name;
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
