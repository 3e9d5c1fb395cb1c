#pragma once

#include <string>
#include <utility>
#include <vector>

namespace katascope {

/// Keys of a file that this version has no use for, each with its value as JSON. They are kept so
/// that they survive a save.
using OtherKeys = std::vector<std::pair<std::string, std::string>>;

} // namespace katascope
