#pragma once

#include <span>
#include <string_view>

namespace katascope::fuzz {

/// Gives any bytes to one reader, and throws if what comes back breaks the reader's contract.
struct Target {
  /// Also its folder in corpus/.
  std::string_view name;
  void (*run)(std::string_view bytes);
};

std::span<const Target> allTargets();

/// Throws std::logic_error, which names the contract, unless it holds.
void require(bool holds, const char* contract);

} // namespace katascope::fuzz
