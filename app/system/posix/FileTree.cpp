#include "app/system/FileTree.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <vector>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace katascope {
namespace {

namespace fs = std::filesystem;
using Stat = struct stat;

constexpr std::int64_t nanosecondsASecond = 1'000'000'000;

std::int64_t nanosecondsOf(const timespec& time) {
  return time.tv_sec * nanosecondsASecond + time.tv_nsec;
}

bool isOwnOutput(const Stat& file) {
  static const std::array<Stat, 2> streams = [] {
    std::array<Stat, 2> both{};
    ::fstat(STDOUT_FILENO, &both.front());
    ::fstat(STDERR_FILENO, &both.back());
    return both;
  }();
  return std::ranges::any_of(streams, [&](const Stat& own) {
    return own.st_dev == file.st_dev && own.st_ino == file.st_ino;
  });
}

FileStatus::Kind kindOf(mode_t mode) {
  using enum FileStatus::Kind;
  switch (mode & S_IFMT) {
  case S_IFREG:
    return File;
  case S_IFDIR:
    return Folder;
  case S_IFLNK:
    return Link;
  default:
    return Other;
  }
}

} // namespace

std::optional<FileStatus> statusOf(const fs::path& path) {
  Stat found{};
  if (::lstat(path.c_str(), &found) != 0) {
    return std::nullopt;
  }
  return FileStatus{kindOf(found.st_mode),
                    (found.st_mode & S_IXUSR) != 0,
                    static_cast<std::uint64_t>(found.st_size),
                    nanosecondsOf(found.st_mtim),
                    nanosecondsOf(found.st_ctim),
                    isOwnOutput(found)};
}

void setModified(const fs::path& path, std::int64_t nanoseconds) {
  const timespec time{nanoseconds / nanosecondsASecond, nanoseconds % nanosecondsASecond};
  const std::array times{time, time};
  ::utimensat(AT_FDCWD, path.c_str(), times.data(), AT_SYMLINK_NOFOLLOW);
}

void removeTree(const fs::path& path) {
  std::error_code error;
  if (fs::remove_all(path, error); !error || !fs::is_directory(fs::symlink_status(path, error))) {
    return;
  }
  fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, error);
  for (const fs::path& inner : std::vector<fs::path>(fs::directory_iterator(path, error), {})) {
    removeTree(inner);
  }
  fs::remove_all(path, error);
}

} // namespace katascope
