#pragma once

#include "core/kata/ColouredLines.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace katascope {

struct EmbeddedSource {
  std::string_view text;
  /// Laid out as the text is. See ColouredLine.
  std::string_view colours{};
};

/// A file in a `shown` or `story/exhibits` folder, by its path below core/.
/// Empty for any other path. The build generates the definition.
EmbeddedSource embeddedSource(std::string_view path);

/// Real source code, prepared for an audience.
///
/// It holds what stands between the comment lines `// listing: begin` and `// listing: end`; a
/// file may have several such regions. A comment line `// @name` marks the line below it.
class Listing {
public:
  Listing() = default;
  explicit Listing(EmbeddedSource source);

  const ColouredLines& code() const { return code_; }
  const Lines& lines() const { return code_.lines; }
  std::optional<int> lineOf(std::string_view mark) const;
  /// The longest line's length in characters.
  int columns() const;

private:
  ColouredLines code_;
  std::map<std::string, int, std::less<>> marks_;
};

} // namespace katascope
