#include "tests/fuzz/Targets.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

using namespace katascope::fuzz;

namespace {

const Target& chosenTarget() {
  const char* name = std::getenv("KATASCOPE_FUZZ_TARGET");
  const auto found = std::ranges::find(allTargets(), name ? name : "", &Target::name);
  if (found == allTargets().end()) {
    throw std::invalid_argument("KATASCOPE_FUZZ_TARGET must name a folder in tests/fuzz/corpus");
  }
  return *found;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Target& target = chosenTarget();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
