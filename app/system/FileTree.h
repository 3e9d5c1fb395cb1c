#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace katascope {

/// What one look at a path tells. A link is not followed.
struct FileStatus {
  enum class Kind { File, Folder, Link, Other };

  Kind kind = Kind::Other;
  bool isExecutable = false;
  std::uint64_t size = 0;
  /// In nanoseconds. The second moves at any change, and no program can set it.
  std::int64_t modified = 0;
  std::int64_t touched = 0;
  /// It is where this process prints, as in `watch . > runs.txt`.
  bool isOwnOutput = false;

  bool operator==(const FileStatus&) const = default;
};

/// Nothing if the path is not there.
std::optional<FileStatus> statusOf(const std::filesystem::path& path);

void setModified(const std::filesystem::path& path, std::int64_t nanoseconds);

/// Follows no link, and is not put off by a folder that is read-only.
void removeTree(const std::filesystem::path& path);

} // namespace katascope
