#pragma once

#include <string>

namespace katascope::bench {

struct Figure {
  double value;
  const char* unit;
};

inline Figure milliseconds(double seconds) {
  return {seconds * 1000, "ms"};
}

struct Baseline {
  std::string name;
  Figure figure;
};

/// The table is Markdown, ready for docs/performance.md.
void printHeading();

/// With no target.
void printBeside(const std::string& work, Figure figure, const Baseline& baseline);
/// The figure may be at most `most` times its baseline.
void printAtMost(const std::string& work, Figure figure, const Baseline& baseline, double most);
/// The figure must be at least `least` times smaller than its baseline.
void printFaster(const std::string& work, Figure figure, const Baseline& baseline, double least);

// Each measures and prints some rows.
void benchStart();
void benchFrames();
void benchLargeGrids();
void benchStills();
void benchPaused();
void benchSolveSnail();
void benchSolvePoker();
void benchGif();
void benchHtml();
void benchVideo();
void benchRecord();
void benchPractice();
void benchStarters();
void benchTraces();
void benchChallenge();
void benchLargeStories();
void benchDojo();
void benchRanking();

} // namespace katascope::bench
