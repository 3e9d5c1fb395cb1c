#pragma once

#include "core/poker/Census.h"
#include "core/poker/Trace.h"

namespace katascope {

/// Which census a trace's ladder shows: that of seven cards if a hand has seven, else of five.
poker::BatchRules censusRulesFor(const poker::Trace& trace);

/// The census, if this run of the program has taken it.
std::optional<poker::Census> knownCensus(poker::BatchRules rules);

/// As poker::takeCensus(), but each is taken once. Safe on any thread.
std::optional<poker::Census> sharedCensus(poker::BatchRules rules,
                                          const std::function<bool()>& cancelled = {});

} // namespace katascope
