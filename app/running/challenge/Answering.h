#pragma once

#include "core/check/Checker.h"

#include <QDir>

#include <thread>

namespace katascope::running {

/// One call of a stand-in.
struct Asked {
  /// As resources/standins/README.md has it.
  std::string who;
  /// Nothing where the kata has no say.
  std::optional<std::string> input;
};

/// Answers the stand-ins that ask in a folder, on a thread of its own, for as long as it lasts.
class Answering {
public:
  /// Nothing stands for a crash.
  using Solution = std::function<std::optional<std::string>(const std::string& input)>;

  /// The folder is made afresh.
  Answering(const QString& folder, const check::Checker& checker, Solution solution);

  /// Stops, and gives the calls in their order.
  std::vector<Asked> finish();

private:
  void answer(const QString& path);

  QDir folder_;
  const check::Checker& checker_;
  Solution solution_;
  std::vector<Asked> asked_;
  std::jthread thread_;
};

} // namespace katascope::running
