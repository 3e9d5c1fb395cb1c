#pragma once

#include <vector>

namespace katascope {

/// Those that ask a program to end.
std::vector<int> endingSignals();

/// Those that stand for a failed write.
std::vector<int> writingSignals();

} // namespace katascope
