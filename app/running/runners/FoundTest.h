#pragma once

#include <QStringList>

#include <vector>

namespace katascope::running {

/// A test as its runner reports it.
struct FoundTest {
  /// Unfinished is the one that was running when the run stopped short.
  enum class State { Passed, Failed, Skipped, Unfinished };

  QString name;
  State state = State::Failed;
  /// Its class, module or suite.
  QString group{};
  /// All that is said of each of its failures.
  QStringList failures{};
  /// Where it failed, if the runner says that apart.
  QString stack{};
  /// If the runner says that apart.
  QString printed{};
};

/// What one reader makes of a run.
struct Findings {
  std::vector<FoundTest> tests{};
  /// The reader knew what it read, so where it found no test there was none.
  bool isKnown = false;
  /// Why the run is known not to have come to its end, if it is.
  QString whyShort{};
  /// What the user's code printed.
  QString printed{};
  /// As a runner does that is not asked to be verbose.
  bool namesOnlyFailures = false;
};

} // namespace katascope::running
