#pragma once

#include "core/check/Checker.h"

namespace katascope::challenge {

/// The check's cases that are short enough for a test, the simplest first.
std::vector<std::string> casesForTests(const check::Checker& checker);

/// Its answer beside the right one, if the two differ.
std::optional<Comparison> differenceOn(const std::string& input, const check::WrongSolution& wrong,
                                       const check::Checker& checker);

/// The simplest input on which it is wrong, from these cases and what lies near them. Nothing if it
/// is right on them all.
std::optional<Comparison> proofAgainst(const check::WrongSolution& wrong,
                                       std::span<const std::string> cases,
                                       const check::Checker& checker);

/// What a test has asked, as one of the kata's cases. Nothing where the kata has no say, as on a
/// small letter, a rectangle or a hand of two cards.
std::optional<std::string> caseAskedBy(std::string_view asked, const check::Checker& checker);

} // namespace katascope::challenge
