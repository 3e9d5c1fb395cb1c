#pragma once

#include "core/check/Checker.h"

namespace katascope::check {

constexpr std::size_t maxOwnCases = 2000;
constexpr std::size_t maxCasesBytes = std::size_t{16} << 20;

/// A checker of the cases in a file's text; docs/dojo.md has the format. A refusal names the
/// case and the cause.
Result<std::shared_ptr<const Checker>> parseCases(std::string_view text);

Failure casesTooLarge();

} // namespace katascope::check
