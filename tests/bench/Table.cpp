#include "tests/bench/Table.h"

#include <cstdio>

namespace katascope::bench {
namespace {

int decimalsFor(double value) {
  return (value < 100 ? 1 : 0) + (value < 10 ? 1 : 0);
}

void printRow(const std::string& work, Figure figure, const Baseline& baseline, double ratio,
              const char* sense, const char* bound, double target, bool met) {
  std::printf("| %s | %.*f %s | %s: %.*f %s | %.*fx%s | %s %gx | %s |\n", work.c_str(),
              decimalsFor(figure.value), figure.value, figure.unit, baseline.name.c_str(),
              decimalsFor(baseline.figure.value), baseline.figure.value, baseline.figure.unit,
              decimalsFor(ratio), ratio, sense, bound, target, met ? "yes" : "**no**");
  std::fflush(stdout);
}

} // namespace

void printHeading() {
  std::puts("| Work | Figure | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|");
}

void printAtMost(const std::string& work, Figure figure, const Baseline& baseline, double most) {
  const double ratio = figure.value / baseline.figure.value;
  printRow(work, figure, baseline, ratio, "", "at most", most, ratio <= most);
}

void printFaster(const std::string& work, Figure figure, const Baseline& baseline, double least) {
  const double ratio = baseline.figure.value / figure.value;
  printRow(work, figure, baseline, ratio, " faster", "at least", least, ratio >= least);
}

} // namespace katascope::bench
