#include "app/running/projects/Folder.h"

#include "app/files/Paths.h"
#include "app/running/projects/Roles.h"
#include "app/system/FileTree.h"
#include "core/kata/Text.h"

#include <QDir>

namespace katascope::running {
namespace {

namespace fs = std::filesystem;
using Kind = ProjectFile::Kind;

/// Visits a folder's files, and follows the links that lead out of it.
class FolderWalk {
public:
  /// Says whether to go into a folder.
  using Visit = std::function<Result<bool>(ProjectFile, FileRole)>;

  FolderWalk(const QString& folder, Visit visit)
      : root_(QDir(folder).filesystemCanonicalPath()), visit_(std::move(visit)) {}

  Result<void> walk() { return walk(root_, "", FileRole::Source); }

private:
  Result<void> walk(const fs::path& folder, const std::string& prefix, FileRole least) {
    std::error_code error;
    for (fs::directory_iterator found(folder, fs::directory_options::skip_permission_denied, error);
         !error && found != fs::directory_iterator(); found.increment(error)) {
      if (auto done = take(found->path(), prefix + found->path().filename().string(), least);
          !done) {
        return done;
      }
    }
    if (error && (prefix.empty() || error != std::errc::no_such_file_or_directory)) {
      return refuse("Cannot read the folder " + quote(folder.string()) + ": " + error.message() +
                    ".");
    }
    return {};
  }

  Result<void> take(const fs::path& path, const std::string& name, FileRole least) {
    const auto status = statusOf(path);
    if (!status || status->kind == FileStatus::Kind::Other || status->isOwnOutput) {
      return {};
    }
    if (status->kind == FileStatus::Kind::Link) {
      return takeLink(path, name, least);
    }
    const bool isFolder = status->kind == FileStatus::Kind::Folder;
    const Kind plain = status->isExecutable ? Kind::Executable : Kind::Plain;
    const FileRole role =
        least == FileRole::Installed
            ? least
            : std::max(least, isFolder ? roleOfFolder(name, path) : roleOfFile(name));
    if (role == FileRole::Cache) {
      return {};
    }
    const ProjectFile file =
        isFolder
            ? ProjectFile{name, {}, Kind::Folder, path}
            : ProjectFile{name, {}, plain, path, status->size, status->modified, status->touched};
    return visit_(file, role).and_then([&](bool goesIn) {
      return isFolder && goesIn ? walk(path, name + '/', role) : Result<void>();
    });
  }

  Result<void> takeLink(const fs::path& path, const std::string& name, FileRole least) {
    std::error_code error;
    const fs::path target = fs::canonical(path, error);
    const auto asLink = [&](const fs::path& to) {
      return visit_({name, to.string(), Kind::Link}, std::max(least, FileRole::Linked))
          .map([](bool) {});
    };
    if (error) {
      return {};
    }
    for (const auto& [place, own] : followed_) {
      if (const fs::path inner = target.lexically_relative(place); *inner.begin() != "..") {
        return asLink(("/" / own / inner)
                          .lexically_normal()
                          .lexically_relative(("/" / fs::path(name)).parent_path()));
      }
    }
    const auto status = statusOf(target);
    if (!status || status->kind != FileStatus::Kind::Folder) {
      // An interpreter finds its library by where it really is.
      const bool isTool = status && status->isExecutable && least == FileRole::Installed;
      return isTool ? asLink(target) : take(target, name, std::max(least, FileRole::Linked));
    }
    if (*root_.lexically_relative(target).begin() != "..") {
      return {};
    }
    followed_.emplace_back(target, name);
    return take(target, name, std::max(least, FileRole::Linked));
  }

  fs::path root_;
  Visit visit_;
  /// Each folder that is walked, and its name in the project.
  std::vector<std::pair<fs::path, fs::path>> followed_{{root_, ""}};
};

bool isReport(const std::string& report, const ProjectFile& file) {
  return !report.empty() && matchesGlob(report, file.name) && !file.name.ends_with("pom.xml");
}

} // namespace

Result<FolderFiles> readFolder(const QString& folder, const std::string& report,
                               const IsCancelled& isCancelled) {
  constexpr std::size_t mostCopied = 500'000;
  constexpr std::uint64_t mostCopiedBytes = std::uint64_t{8} << 30;
  FolderFiles files;
  std::uint64_t bytes = 0;
  std::uint64_t copiedBytes = 0;
  const auto visit = [&](ProjectFile file, FileRole role) -> Result<bool> {
    if (role == FileRole::Source && file.kind != Kind::Folder && !isReport(report, file)) {
      files.sources.push_back(files.all.size());
      bytes += file.size;
    }
    copiedBytes += file.size;
    files.all.push_back(std::move(file));
    if (files.sources.size() > maxFiles || bytes > maxFolderBytes) {
      return refuse(quote(folder.toStdString()) + " holds more than " + grouped(maxFiles) +
                    " files or " + std::to_string(maxFolderBytes >> 20) +
                    " MB. Choose the kata's own folder.");
    }
    if (files.all.size() > mostCopied || copiedBytes > mostCopiedBytes) {
      return refuse("With what is installed, built or linked in it, " +
                    quote(folder.toStdString()) + " holds more than " + grouped(mostCopied) +
                    " files or 8 GB, which is too much to copy.");
    }
    return isCancelled && isCancelled() ? readingCancelled() : Result<bool>(true);
  };
  return FolderWalk(folder, visit).walk().map([&] { return std::move(files); });
}

Project packagesIn(const QString& folder, const IsCancelled& isCancelled) {
  constexpr std::ptrdiff_t deepest = 3;
  Project packages;
  std::string inside;
  const auto visit = [&](ProjectFile file, FileRole role) -> Result<bool> {
    if (role != FileRole::Installed) {
      return role == FileRole::Source && std::ranges::count(file.name, '/') < deepest;
    }
    if (inside.empty() || !file.name.starts_with(inside)) {
      if (file.name.ends_with(".git") || statusOf(file.source / "CMakeCache.txt")) {
        return false;
      }
      inside = file.name + '/';
    }
    packages.push_back(std::move(file));
    return isCancelled() ? readingCancelled() : Result<bool>(true);
  };
  return FolderWalk(folder, visit).walk() ? packages : Project();
}

SaveWatcher::Look lookAtFolder(const QString& folder, const std::string& report) {
  constexpr qsizetype mostWatched = 4 * maxFiles;
  SaveWatcher::Look look{.stamp = 0, .paths = {folder}};
  const auto visit = [&](const ProjectFile& file, FileRole role) -> Result<bool> {
    if (role > FileRole::Log || look.paths.size() > mostWatched || isReport(report, file)) {
      return false;
    }
    if (!file.source.empty()) {
      look.paths << textOfPath(file.source);
    }
    // A sum, since a folder lists its files in any order.
    if (file.kind != Kind::Folder) {
      (role == FileRole::Log ? look.logStamp : *look.stamp) +=
          qHashMulti(0, file.name, file.bytes, file.source.native(), file.size, file.touched);
    }
    return true;
  };
  if (!FolderWalk(folder, visit).walk()) {
    look.stamp = QFileInfo(folder).isDir() ? 1 : 2;
  }
  return look;
}

} // namespace katascope::running
