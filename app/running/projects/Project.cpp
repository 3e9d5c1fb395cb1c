#include "app/running/projects/Project.h"

#include <QDir>

#include <fnmatch.h>

#include <filesystem>
#include <fstream>

namespace katascope::running {
namespace {

namespace fs = std::filesystem;

std::error_code writeOne(const ProjectFile& file, const fs::path& path) {
  std::error_code error;
  if (file.kind == ProjectFile::Kind::Link) {
    fs::create_symlink(file.bytes, path, error);
  } else if (!std::ofstream(path, std::ios::binary)
                  .write(file.bytes.data(), std::ssize(file.bytes))
                  .flush()) {
    error.assign(errno, std::generic_category());
  } else if (file.kind == ProjectFile::Kind::Executable) {
    fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add, error);
  }
  return error;
}

} // namespace

Result<void> writeProject(const Project& project, const QString& folder) {
  const fs::path root = QDir(folder).filesystemAbsolutePath();
  const auto cannotCopy = [](const ProjectFile& file, const std::string& cause) {
    return refuse("Cannot write a copy of " + quote(file.name) + ": " + cause + ".");
  };
  for (const ProjectFile& file : project) {
    const fs::path name(file.name);
    if (name.is_absolute() || std::ranges::count(name, "..") > 0) {
      return cannotCopy(file, "its name leads out of the project");
    }
    std::error_code error;
    if (fs::create_directories((root / name).parent_path(), error); error) {
      return cannotCopy(file, error.message());
    }
  }
  // Links come last, so that nothing is written through one.
  for (const bool links : {false, true}) {
    for (const ProjectFile& file : project) {
      if ((file.kind == ProjectFile::Kind::Link) != links) {
        continue;
      }
      if (const std::error_code error = writeOne(file, root / file.name)) {
        return cannotCopy(file, error.message());
      }
    }
  }
  return {};
}

bool matchesGlob(const std::string& pattern, const std::string& name) {
  if (pattern.starts_with("./")) {
    return matchesGlob(pattern.substr(2), name);
  }
  const std::size_t anyFolders = pattern.find("**/");
  return ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0 ||
         (anyFolders != std::string::npos &&
          matchesGlob(std::string(pattern).erase(anyFolders, 3), name)) ||
         (pattern.find('/') == std::string::npos &&
          ::fnmatch(pattern.c_str(), name.substr(name.rfind('/') + 1).c_str(), 0) == 0);
}

} // namespace katascope::running
