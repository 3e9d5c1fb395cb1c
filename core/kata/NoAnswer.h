#pragma once

namespace katascope {

/// Stands for a Comparison's `actual` after a crash or a hang.
constexpr const char* noAnswer = "No answer";

} // namespace katascope
