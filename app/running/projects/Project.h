#pragma once

#include "core/kata/Diagnostic.h"

#include <QString>

#include <filesystem>

namespace katascope::running {

struct ProjectFile {
  enum class Kind { Plain, Executable, Link, Folder };

  /// A relative path, in whatever bytes its maker chose.
  std::string name;
  /// Of a link, its target.
  std::string bytes{};
  Kind kind = Kind::Plain;
  /// Where it is on disk, if its bytes have not been read, and what a look there told.
  std::filesystem::path source{};
  std::uint64_t size = 0;
  std::int64_t modified = 0;
  std::int64_t touched = 0;
};

/// Every file of one commit or chapter, shown or not.
using Project = std::vector<ProjectFile>;

/// Whether it has a file of this name, or one in a folder of this name.
bool holds(const Project& project, std::string_view name);

/// Where nothing is yet. The folder that it goes in must be there.
std::error_code writeFile(const ProjectFile& file, const std::filesystem::path& path);

/// `*` stands for any text, and `**/` for any folders or none. A pattern without a slash also
/// matches a file of that name in any folder.
bool matchesGlob(const std::string& pattern, const std::string& name);

} // namespace katascope::running
