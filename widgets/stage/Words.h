#pragma once

#include <QString>

namespace katascope {

/// 2598960 as "2,598,960".
QString numberText(std::uint64_t number);

/// With "…" in place of what is too much, and never cut inside a character.
QString shortened(const QString& words, qsizetype longest);

} // namespace katascope
