#pragma once

#include "app/files/SaveWatcher.h"
#include "app/running/projects/Project.h"
#include "core/kata/InputSource.h"

// A user's folder. Nothing here reads a file's bytes, or changes anything.
namespace katascope::running {

/// Of sources. What is installed or built may be far more.
constexpr std::size_t maxFiles = 2000;
constexpr std::size_t maxFolderBytes = std::size_t{256} << 20;

struct FolderFiles {
  /// All that a copy needs. A link that leads out of the folder gives what it leads to.
  Project all;
  /// The places in it of the user's own work.
  std::vector<std::size_t> sources;
};

/// Refuses a folder past the limits. `report` is the glob of the test reports, which are no
/// sources.
Result<FolderFiles> readFolder(const QString& folder, const std::string& report,
                               const IsCancelled& isCancelled = {});

/// Only its packages, such as node_modules or a virtual environment.
Project packagesIn(const QString& folder, const IsCancelled& isCancelled);

SaveWatcher::Look lookAtFolder(const QString& folder, const std::string& report);

} // namespace katascope::running
