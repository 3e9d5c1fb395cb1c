#pragma once

#include "app/running/git/Repository.h"
#include "app/running/projects/ShownFiles.h"

#include <deque>
#include <future>

namespace katascope::running {

/// Follows the shown files of one folder from commit to commit.
class ChangeReader {
public:
  ChangeReader(const Repository& repository, std::span<const Commit> commits, std::string folder)
      : repository_(repository), commits_(commits), folder_(std::move(folder)) {}

  /// Ask for each commit in turn.
  Result<story::FileChanges> changesAt(std::size_t place);

  std::size_t bytesRead() const { return bytesRead_; }
  /// Those that have had the run bit.
  const story::FileNames& executable() const { return executable_; }
  Warnings warnings() const { return shown_.warnings(); }

private:
  Result<void> readAhead(std::size_t place);
  /// Lists the changes of the next commits on another core, while these are read.
  void listFrom(std::size_t place);
  Tree keepShown(const std::vector<Tree>& trees);
  story::SharedCode codeOf(const ProjectFile& file);

  const Repository& repository_;
  std::span<const Commit> commits_;
  std::string folder_;
  ShownFiles shown_;
  std::deque<Tree> ahead_;
  /// Of the files in `ahead_`, from `next_` on.
  Project contents_;
  std::size_t next_ = 0;
  story::FileChanges files_;
  story::FileNames executable_;
  std::size_t bytesRead_ = 0;
  /// The last member, since its end waits for work that uses the others.
  std::future<Result<std::vector<Tree>>> comingTrees_;
};

} // namespace katascope::running
