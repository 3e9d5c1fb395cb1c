#pragma once

#include "core/kata/ColouredLines.h"
#include "core/kata/Panes.h"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace katascope {

struct EmbeddedSource {
  std::string_view text;
  /// Laid out as the text is. See ColouredLine.
  std::string_view colours{};
};

struct ListingLanguage {
  std::string_view id;
  std::string_view title;
};

// The build generates the definitions of these two.

/// A file in a `story/exhibits` folder by its path below core/, or a listing by its language and
/// name, as "python:snail/walk". Empty for any other.
EmbeddedSource embeddedSource(std::string_view path);
/// C++, and each folder of resources/listings.
std::span<const ListingLanguage> listingLanguages();

bool isListingLanguage(std::string_view id);

/// Real source code, prepared for an audience.
///
/// It holds what stands between the comment lines `// listing: begin` and `// listing: end`; a
/// file may have several such regions. A comment line `// @name` marks the line below it. The
/// comments are written as the language writes them.
class Listing {
public:
  Listing() = default;
  explicit Listing(EmbeddedSource source);

  /// By a name such as "snail/walk". It lives as long as the program. Safe on any thread.
  static const Listing& shown(std::string_view name,
                              std::string_view language = Panes::ownLanguage);
  const Listing& inLanguage(const std::string& language) const { return shown(name_, language); }
  /// A variable's name as this listing has it, which may be in snake case.
  std::string spellingOf(const std::string& name) const;

  const ColouredLines& code() const { return code_; }
  const Lines& lines() const { return code_.lines; }
  std::optional<int> lineOf(std::string_view mark) const;
  /// The longest line's length in characters.
  int columns() const;

private:
  std::string name_;
  ColouredLines code_;
  std::map<std::string, int, std::less<>> marks_;
};

} // namespace katascope
