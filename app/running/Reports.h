#pragma once

#include "app/running/Shell.h"
#include "app/running/runners/FoundTest.h"
#include "app/system/FileTree.h"

#include <map>

namespace katascope::running {

/// The reports that a test command writes. Make this before the command runs, since those that are
/// there already do not count.
class Reports {
public:
  Reports(const Shell& shell, std::string glob);

  /// Refuses one that cannot be read, and there being none.
  Result<Findings> readNew() const;

private:
  using Files = std::map<std::string, FileStatus>;

  void list(const std::string& prefix, Files& files) const;

  const Shell& shell_;
  std::filesystem::path folder_;
  std::string glob_;
  Files stale_;
};

} // namespace katascope::running
