#pragma once

#include "core/check/Checker.h"
#include "core/story/Story.h"

namespace katascope::practice {

/// A test of this case, ready to paste after the last test of a starter. It is named after the
/// case's rule, unlike any test so far, pasted or not. Nothing for a project that is no starter, or
/// a case that is too large. resources/starters/tests.json has the patterns.
std::optional<std::string> testOf(const std::string& input, const check::Checker& checker,
                                  const story::Story& practice, const std::string& copiedBefore);

} // namespace katascope::practice
