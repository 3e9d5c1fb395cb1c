#include "app/system/Signals.h"

#include <csignal>

namespace katascope {

std::vector<int> endingSignals() {
  return {SIGINT, SIGTERM, SIGBREAK};
}

std::vector<int> writingSignals() {
  return {};
}

} // namespace katascope
