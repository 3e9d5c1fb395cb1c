#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace katascope {

/// The text of a file in a `shown` or `story/exhibits` folder, by its path below core/.
/// Empty for any other path. The build generates the definition.
std::string_view embeddedSource(std::string_view path);

/// Real source code, prepared for an audience.
///
/// It holds what stands between the comment lines `// listing: begin` and `// listing: end`; a
/// file may have several such regions. A comment line `// @name` marks the line below it.
class Listing {
public:
  Listing() = default;
  explicit Listing(std::string_view source);

  const std::vector<std::string>& lines() const { return lines_; }
  std::optional<int> lineOf(std::string_view mark) const;
  /// The longest line's length in characters.
  int columns() const;

private:
  std::vector<std::string> lines_;
  std::map<std::string, int, std::less<>> marks_;
};

} // namespace katascope
