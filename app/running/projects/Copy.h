#pragma once

#include "app/files/ScratchFolder.h"
#include "app/running/Shell.h"
#include "app/running/projects/Project.h"
#include "app/system/FileTree.h"

#include <unordered_map>
#include <unordered_set>

namespace katascope::running {

/// Where a project's commands run. It has no way back to the user's files, and lasts from run to
/// run, so that packages are installed once and only what changed is copied.
class Copy {
public:
  enum class Use : bool { Practice, History };

  /// `origin` is the user's folder that it stands for, if there is one.
  Copy(const QString& origin, Use use);

  /// Makes its temporary folder, unless it has one.
  Result<void> open();
  /// Makes it hold this project. What the commands made or changed is undone, but for installed
  /// packages, and the builds of Cargo and of a practice's CMake, which notice changes themselves.
  Result<void> update(const Project& project, const IsCancelled& isCancelled);

  /// For `folder` in it, which is empty or has a slash at its end. These need it to be open.
  Shell shellIn(const std::string& folder, const IsCancelled& isCancelled) const;
  const std::filesystem::path& root() const { return root_; }
  /// A folder beside it.
  QString scratchPath() const { return scratch_->path(); }

private:
  struct Written {
    std::size_t version = 0;
    std::int64_t modified = 0;
    /// Nothing once it has been removed.
    std::optional<FileStatus> status{};
  };
  using Versions = std::unordered_map<std::string_view, std::size_t>;

  bool forgetWhatIsGone(const Versions& wanted);
  void sweep(const std::string& prefix, bool keepsBuilds);
  void noteWhatIsMissing();
  Result<void> write(const ProjectFile& file, Written& written);
  Result<void> makeFolder(const std::string& name);
  void noteSecrets(const ProjectFile& file);
  void rewritePaths(const ProjectFile& file) const;
  QString withPathReplaced(QString text) const;

  QString origin_;
  Use use_;
  std::unique_ptr<ScratchFolder> scratch_;
  std::filesystem::path root_;
  std::unordered_map<std::string, Written> written_;
  /// Known in this update to be folders, and no links.
  std::unordered_set<std::string> folders_;
  /// The folders that this update leaves as the commands left them.
  std::vector<std::string> kept_;
  QStringList secrets_;
};

} // namespace katascope::running
