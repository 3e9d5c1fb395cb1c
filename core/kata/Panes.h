#pragma once

#include <string>

namespace katascope {

/// What a slide shows beside its picture.
struct Panes {
  /// That of the code which is compiled in.
  static constexpr const char* ownLanguage = "cpp";

  bool code = true;
  bool variables = true;
  /// One of listingLanguages().
  std::string language = ownLanguage;

  bool operator==(const Panes&) const = default;
};

} // namespace katascope
