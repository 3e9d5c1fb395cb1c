#include "app/system/Signals.h"

#include <csignal>

namespace katascope {

std::vector<int> endingSignals() {
  return {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
}

std::vector<int> writingSignals() {
  return {SIGXFSZ};
}

} // namespace katascope
