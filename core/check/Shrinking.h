#pragma once

#include "core/check/Examiner.h"

namespace katascope::check {

/// Runs the command on lighter and lighter inputs for as long as it fails in the same way. It
/// settles for the lightest so far after about thirty runs, or a few hangs.
Finding shrink(Examiner& examiner, Finding failure);

std::vector<std::string> simplestFirst(std::vector<std::string> inputs, const Checker& checker);

/// The lightest first, and each once.
std::vector<std::string> lighterNeighbours(const std::string& input, const Checker& checker);

} // namespace katascope::check
