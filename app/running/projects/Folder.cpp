#include "app/running/projects/Folder.h"

#include "core/kata/Text.h"

#include <QDir>
#include <QRegularExpression>

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

namespace katascope::running {
namespace {

namespace fs = std::filesystem;
using Status = struct stat;

struct Entry {
  std::string name;
  fs::path path;
  Status status{};

  bool isFolder() const { return S_ISDIR(status.st_mode); }
};

bool isNoSource(const Entry& entry) {
  static const QRegularExpression folders(QStringLiteral(
      R"((^|/)(\.(git|hg|svn|idea|vs|vscode|gradle|lsp|clj-kondo|tox|\w*cache)|__pycache__|)"
      R"(cmake-build-[\w-]+)$|^(?!(.*/)?src/)(.*/)?(target|build|dist|obj)$)"));
  static const QRegularExpression files(QStringLiteral(
      R"((~|___jb_\w+___|\.(sw[a-px]|kate-swp|tmp|log|class|o|pyc|kata|story(\.lock|\.[A-Za-z]{6})?))$|)"
      R"((^|/)(#.*#|\.#.*|\.goutputstream-\w+|\.git|\.DS_Store|4913|nohup\.out|sed\w{6})$)"));
  return (entry.isFolder() ? folders : files).match(QString::fromStdString(entry.name)).hasMatch();
}

/// As in `watch . > runs.txt`, where each run would otherwise start the next.
bool isOwnOutput(const Status& file) {
  return std::ranges::any_of(std::array{STDOUT_FILENO, STDERR_FILENO}, [&](int stream) {
    Status own{};
    return ::fstat(stream, &own) == 0 && own.st_dev == file.st_dev && own.st_ino == file.st_ino;
  });
}

/// Its files, and the folders that are to be linked to.
Result<std::vector<Entry>> entriesOf(const QString& folder, const std::string& report) {
  const fs::path root = QDir(folder).filesystemAbsolutePath();
  std::vector<Entry> entries;
  std::size_t seen = 0;
  std::size_t bytes = 0;
  std::error_code error;
  fs::recursive_directory_iterator found(root, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && found != end(found); found.increment(error)) {
    Entry entry{found->path().lexically_relative(root), found->path()};
    const fs::path last = entry.path.filename();
    if (::stat(entry.path.c_str(), &entry.status) != 0 || isNoSource(entry)) {
      found.disable_recursion_pending();
      continue;
    }
    if (entry.isFolder() &&
        (found->is_symlink() || last == "node_modules" || last == ".venv" || last == "venv")) {
      found.disable_recursion_pending();
      entries.push_back(entry);
    } else if (S_ISREG(entry.status.st_mode) && !isOwnOutput(entry.status) &&
               (report.empty() || !matchesGlob(report, entry.name))) {
      bytes += entry.status.st_size;
      entries.push_back(entry);
    }
    if (++seen > maxFiles || bytes > maxFolderBytes) {
      return refuse(quote(root.native()) + " holds more than " + grouped(maxFiles) + " files or " +
                    std::to_string(maxFolderBytes >> 20) + " MB. Choose the kata's own folder.");
    }
  }
  if (error) {
    return refuse("Cannot read the folder " + quote(root.native()) + ": " + error.message() + ".");
  }
  std::ranges::sort(entries, {}, &Entry::name);
  return entries;
}

} // namespace

std::size_t stampOf(const QString& folder, const QString& report) {
  std::size_t stamp = 0;
  for (const Entry& entry :
       entriesOf(folder, report.toStdString()).value_or(std::vector<Entry>())) {
    const timespec changed = entry.isFolder() ? timespec() : entry.status.st_ctim;
    stamp = qHashMulti(stamp, entry.name, changed.tv_sec, changed.tv_nsec,
                       entry.isFolder() ? 0 : entry.status.st_size);
  }
  return stamp;
}

Result<Project> readFolder(const QString& folder, const QString& report) {
  return entriesOf(folder, report.toStdString())
      .and_then([](const std::vector<Entry>& entries) -> Result<Project> {
        Project project;
        for (const Entry& entry : entries) {
          if (entry.isFolder()) {
            project.push_back({entry.name, entry.path, ProjectFile::Kind::Link});
          } else if (std::ifstream file(entry.path, std::ios::binary); file) {
            project.push_back({entry.name,
                               {std::istreambuf_iterator(file), {}},
                               (entry.status.st_mode & S_IXUSR) != 0 ? ProjectFile::Kind::Executable
                                                                     : ProjectFile::Kind::Plain});
          } else if (errno != ENOENT) {
            return refuse("Cannot read " + quote(entry.path.native()) + ": " +
                          std::generic_category().message(errno) + ".");
          }
        }
        return project;
      });
}

} // namespace katascope::running
