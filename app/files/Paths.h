#pragma once

#include <QString>

#include <filesystem>

namespace katascope {

/// With slashes, on any system.
inline QString textOfPath(const std::filesystem::path& path) {
  return QString::fromStdString(path.generic_string());
}

} // namespace katascope
