#pragma once

#include "app/running/projects/Project.h"
#include "core/kata/InputSource.h"

#include <QStringList>

#include <span>

namespace katascope::running {

struct Commit {
  std::string id;
  std::string subject{};
  std::string body{};
  /// The author's date, in seconds since 1970.
  std::int64_t time = 0;
};

/// A file of a commit, not yet read.
struct TreeEntry {
  std::string name;
  /// Empty if the commit deletes it.
  std::string blob;
  std::size_t size = 0;
  ProjectFile::Kind kind = ProjectFile::Kind::Plain;
  /// Of a submodule, which has no blob, its commit.
  std::string submodule{};
};

using Tree = std::vector<TreeEntry>;

struct Branch {
  QString name;
  int commits = 0;
  bool isCurrent = false;
};

/// Reads a git repository through git's plumbing, which writes nothing and runs no hook or filter.
/// Safe on any thread.
class Repository {
public:
  /// The folder may be bare, or anywhere in a working tree.
  static Result<Repository> open(const QString& folder, IsCancelled isCancelled);

  /// The folder's place in the working tree: empty at the top, else with a slash at its end.
  const std::string& prefix() const { return prefix_; }
  /// The top of it. Empty for a bare repository.
  const QString& workingTree() const { return workingTree_; }
  /// Such as its .git.
  QString ownFolder() const;
  const IsCancelled& cancellation() const { return isCancelled_; }
  bool isShallow() const { return isShallow_; }

  /// Remote ones too, unless a local one is at the same commit.
  Result<std::vector<Branch>> branches() const;
  /// First parents, oldest first. With a folder, only those that change it.
  Result<std::vector<Commit>> commits(const QString& revision, const std::string& folder) const;
  Result<Tree> tree(const std::string& commit) const;
  /// For each commit but the first, the files in which it differs from the one before.
  Result<std::vector<Tree>> differences(std::span<const Commit> commits) const;
  Result<Project> read(std::span<const TreeEntry> entries) const;

private:
  Repository(QString folder, IsCancelled isCancelled)
      : folder_(std::move(folder)), isCancelled_(std::move(isCancelled)) {}

  Result<std::vector<Tree>> withSizes(std::vector<Tree> trees) const;
  Result<QByteArray> git(const QStringList& arguments, const QByteArray& input = {}) const;

  QString folder_;
  IsCancelled isCancelled_;
  std::string prefix_;
  QString workingTree_;
  bool isShallow_ = false;
};

} // namespace katascope::running
