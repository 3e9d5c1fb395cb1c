#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace katascope {

/// Keeps an object's keys in the order in which they were given.
using Json = nlohmann::ordered_json;

/// With no spaces, and with its line end.
inline std::string jsonLine(const Json& json) {
  return json.dump() + '\n';
}

} // namespace katascope
