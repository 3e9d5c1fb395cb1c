#include "tests/bench/Table.h"

#include <QString>

#include <cstdio>

namespace katascope::bench {
namespace {

int decimalsFor(double value) {
  return (value < 100 ? 1 : 0) + (value < 10 ? 1 : 0);
}

/// `verdict` holds the last two cells.
void printRow(const std::string& work, Figure figure, const Baseline& baseline, double ratio,
              const char* sense, const std::string& verdict) {
  std::printf("| %s | %.*f %s | %s: %.*f %s | %.*fx%s | %s |\n", work.c_str(),
              decimalsFor(figure.value), figure.value, figure.unit, baseline.name.c_str(),
              decimalsFor(baseline.figure.value), baseline.figure.value, baseline.figure.unit,
              decimalsFor(ratio), ratio, sense, verdict.c_str());
  std::fflush(stdout);
}

std::string verdictOn(const char* bound, double target, bool met) {
  return bound + QString::number(target).toStdString() + (met ? "x | yes" : "x | **no**");
}

} // namespace

void printHeading() {
  std::puts("| Work | Figure | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|");
}

void printBeside(const std::string& work, Figure figure, const Baseline& baseline) {
  printRow(work, figure, baseline, figure.value / baseline.figure.value, "", "none |");
}

void printAtMost(const std::string& work, Figure figure, const Baseline& baseline, double most) {
  const double ratio = figure.value / baseline.figure.value;
  printRow(work, figure, baseline, ratio, "", verdictOn("at most ", most, ratio <= most));
}

void printFaster(const std::string& work, Figure figure, const Baseline& baseline, double least) {
  const double ratio = baseline.figure.value / figure.value;
  printRow(work, figure, baseline, ratio, " faster", verdictOn("at least ", least, ratio >= least));
}

} // namespace katascope::bench
