#pragma once

#include <filesystem>
#include <string>

namespace katascope::running {

/// What a file or a folder is to a project. A folder's files are at least what it is.
enum class FileRole {
  Source,    ///< Copied, watched, and perhaps shown.
  Linked,    ///< Copied and watched. A link leads to it, or to its folder.
  Log,       ///< Copied, and watched unless a run may have caused the change.
  Product,   ///< Copied. A build makes it.
  Installed, ///< Copied, and left to the commands from then on: packages, .git, CMake's build.
  Cache,     ///< Not copied, since it could be stale, or is an editor's or Katascope's own.
};

/// `name` is relative to the project.
FileRole roleOfFile(const std::string& name);
FileRole roleOfFolder(const std::string& name, const std::filesystem::path& path);

} // namespace katascope::running
