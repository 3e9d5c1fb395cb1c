#include "app/system/FileTree.h"

#include "app/system/windows/Handle.h"

#include <algorithm>
#include <array>
#include <vector>

namespace katascope {
namespace {

namespace fs = std::filesystem;

/// Windows counts tenths of a microsecond, from 1601.
constexpr std::int64_t tickNanoseconds = 100;
constexpr std::int64_t ticksUntil1970 = 116'444'736'000'000'000;

std::int64_t nanosecondsOf(LARGE_INTEGER time) {
  return std::max<std::int64_t>(0, time.QuadPart - ticksUntil1970) * tickNanoseconds;
}

Handle openWithoutFollowing(const fs::path& path, DWORD access) {
  return owning(::CreateFileW(
      path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
      OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
}

bool isOwnOutput(const BY_HANDLE_FILE_INFORMATION& file) {
  return std::ranges::any_of(std::array{STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}, [&](DWORD stream) {
    BY_HANDLE_FILE_INFORMATION own{};
    return ::GetFileType(::GetStdHandle(stream)) == FILE_TYPE_DISK &&
           ::GetFileInformationByHandle(::GetStdHandle(stream), &own) != 0 &&
           own.dwVolumeSerialNumber == file.dwVolumeSerialNumber &&
           own.nFileIndexHigh == file.nFileIndexHigh && own.nFileIndexLow == file.nFileIndexLow;
  });
}

FileStatus::Kind kindOf(HANDLE file, DWORD attributes) {
  // A file in a cloud folder is a reparse point too, but stands for no other name.
  if (FILE_ATTRIBUTE_TAG_INFO tag{};
      (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
      ::GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag) != 0 &&
      IsReparseTagNameSurrogate(tag.ReparseTag) != 0) {
    return FileStatus::Kind::Link;
  }
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileStatus::Kind::Folder
                                                      : FileStatus::Kind::File;
}

} // namespace

std::optional<FileStatus> statusOf(const fs::path& path) {
  const Handle file = openWithoutFollowing(path, FILE_READ_ATTRIBUTES);
  BY_HANDLE_FILE_INFORMATION found{};
  FILE_BASIC_INFO times{};
  if (!file || ::GetFileInformationByHandle(file.get(), &found) == 0 ||
      ::GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times) == 0) {
    return std::nullopt;
  }
  return FileStatus{.kind = kindOf(file.get(), found.dwFileAttributes),
                    .size = (std::uint64_t{found.nFileSizeHigh} << 32) + found.nFileSizeLow,
                    .modified = nanosecondsOf(times.LastWriteTime),
                    // FAT keeps no time of change.
                    .touched = nanosecondsOf(times.ChangeTime.QuadPart == 0 ? times.LastWriteTime
                                                                            : times.ChangeTime),
                    .isOwnOutput = isOwnOutput(found)};
}

void setModified(const fs::path& path, std::int64_t nanoseconds) {
  FILE_BASIC_INFO times{};
  times.LastWriteTime.QuadPart = nanoseconds / tickNanoseconds + ticksUntil1970;
  ::SetFileInformationByHandle(openWithoutFollowing(path, FILE_WRITE_ATTRIBUTES).get(),
                               FileBasicInfo, &times, sizeof times);
}

// MinGW's remove_all() would follow a junction, and empty what it leads to.
void removeTree(const fs::path& path) {
  const auto status = statusOf(path);
  if (!status) {
    return;
  }
  if (std::error_code error; status->kind == FileStatus::Kind::Folder) {
    for (const fs::path& inner : std::vector<fs::path>(fs::directory_iterator(path, error), {})) {
      removeTree(inner);
    }
  }
  if (status->kind != FileStatus::Kind::Link) {
    ::SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
  }
  // A process that is ending, or a virus scanner, may hold it for a moment.
  for (int tries = 0;
       tries < 20 && ::DeleteFileW(path.c_str()) == 0 && ::RemoveDirectoryW(path.c_str()) == 0 &&
       ::GetLastError() != ERROR_DIR_NOT_EMPTY;
       ++tries) {
    ::Sleep(10);
  }
}

} // namespace katascope
