#pragma once

#include "app/stories/StorySpec.h"
#include "app/system/FileTree.h"
#include "core/kata/InputSource.h"

namespace katascope::practice {

/// Of the story in a practice's folder.
QString storyPathIn(const QString& folder);
/// Whether a practice adds its runs to this file.
bool isLiveStory(const QString& path);

/// A practice's story on disk. It is read again only if something else has changed it.
class PracticeFile {
public:
  explicit PracticeFile(const QString& folder) : path_(storyPathIn(folder)) {}

  /// Null if there is none yet. Its code is plain.
  Result<SharedStory> read(const IsCancelled& isCancelled);

  /// Gets the story as read(), and gives the one to save, or the same to save nothing.
  using Change = std::function<SharedStory(const SharedStory&)>;
  /// Holds a lock meanwhile, since the folder may be watched from elsewhere too.
  Result<SharedStory> update(const Change& change, const IsCancelled& isCancelled);

private:
  std::optional<FileStatus> status() const;

  QString path_;
  SharedStory story_;
  /// Of the file, when it held story_.
  std::optional<FileStatus> status_;
};

} // namespace katascope::practice
