#pragma once

#include "app/running/projects/Project.h"

// A learner's folder, less what tools, editors and Katascope itself put there.
namespace katascope::running {

constexpr std::size_t maxFiles = 2000;
constexpr std::size_t maxFolderBytes = std::size_t{256} << 20;

/// It changes when a file does. `report` is the glob of the test reports, which are no sources.
std::size_t stampOf(const QString& folder, const QString& report);

/// Installed packages, such as node_modules, come as links. Refuses a folder past the limits.
Result<Project> readFolder(const QString& folder, const QString& report);

} // namespace katascope::running
