#pragma once

#include "core/kata/Diagnostic.h"

namespace katascope {

/// What a JSON parser does not tell of a walkthrough's text. The text may be broken or cut short.
struct TalkOutline {
  /// How many slides begin in the text. The count stops just past the limit.
  int slides = 0;
  /// The text ends inside the last of them.
  bool endsInSlide = false;
  /// A key that its object already has, where a parser would drop one of the two values. The text
  /// is taken to end there.
  std::optional<TextSpan> repeatedKey;
};

TalkOutline outlineOf(std::string_view json);

} // namespace katascope
