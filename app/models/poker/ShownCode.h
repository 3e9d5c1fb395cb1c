#pragma once

#include "core/kata/Narrator.h"
#include "core/poker/Trace.h"

namespace katascope {

/// The line of the ranker or the showdown that a step is running.
CodePointer codeAt(const poker::Trace& trace, Step step);

/// That code's variables. Two hands have their values side by side; of more, one is followed.
std::vector<Variable> variablesAt(const poker::Trace& trace, Step step);

} // namespace katascope
