#include "tests/support/Solutions.h"

#include "core/kata/Text.h"

namespace katascope::test {

check::Runner runnerOf(Solver solver) {
  return [solver = std::move(solver)](const std::string& input, double) -> Result<check::Run> {
    try {
      return check::Run{.output = solver(input)};
    } catch (const std::exception& thrown) {
      return check::Run{.errors = thrown.what(), .exitCode = 1};
    }
  };
}

Solver lineByLine(Solver solver) {
  return [solver = std::move(solver)](const std::string& input) {
    std::string output;
    for (const std::string_view line : splitLines(input)) {
      output += solver(std::string(line)) + '\n';
    }
    return output;
  };
}

check::Report checkOf(const check::Checker& checker, Solver solver, std::uint64_t seed) {
  return runCheck(checker, runnerOf(std::move(solver)), {.seed = seed}).value();
}

} // namespace katascope::test
