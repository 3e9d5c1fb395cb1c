#include "core/check/Finding.h"

#include <array>

namespace katascope::check {

std::string_view keyOf(Verdict verdict) {
  constexpr std::array keys{"right", "wrong",    "crash",         "timeout",
                            "flood", "not-utf8", "too-few-lines", "too-many-lines"};
  return keys.at(static_cast<std::size_t>(verdict));
}

} // namespace katascope::check
