#pragma once

#include "core/story/Story.h"

#include <QStringList>

namespace katascope::running {

/// A test as its runner reports it. One that was skipped is not found.
struct FoundTest {
  QString name;
  bool passed = false;
  /// Its class, module or suite.
  QString group{};
  /// Why it failed, with whatever else the runner said.
  QStringList message{};
};

using FoundTests = std::vector<FoundTest>;

/// Without blank lines, and without the calls that Java and JavaScript list under an error.
QStringList withoutStack(QStringList lines);

/// Gives each a name of its own, with its group only where that is needed, and a message without
/// its stack.
std::vector<story::TestResult> resultsOf(const FoundTests& found);

} // namespace katascope::running
