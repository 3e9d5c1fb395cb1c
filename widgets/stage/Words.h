#pragma once

#include "core/kata/Narrator.h"

#include <QString>

namespace katascope {

/// 2598960 as "2,598,960".
QString numberText(std::uint64_t number);

/// With "…" in place of what is too much, and never cut inside a character.
QString shortened(const QString& words, qsizetype longest);

/// A user's text on one line, with single spaces.
QString oneLine(std::string_view text, qsizetype longest = 400);
/// A short piece of it that shows its line breaks and controls.
QString briefly(std::string_view text, qsizetype longest = 30);

// These are parts of a Scene's description.

QString runningLineTold(std::string_view line);
/// Empty if there are none.
QString variablesTold(const std::vector<Variable>& variables);
/// "Expected: 1 2. Actual: 2 1." Each is on one line, and is shortened if it is very long.
QString answersTold(std::string_view expected, std::string_view actual);

} // namespace katascope
