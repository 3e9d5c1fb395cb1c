#pragma once

#include "app/stories/StorySpec.h"
#include "app/system/FileTree.h"
#include "core/kata/InputSource.h"
#include "core/story/review/Dojo.h"

#include <QStringList>

#include <map>

namespace katascope {

/// The story as a row of a board. One from the library is known by its road.
story::SharedRow dojoRowOf(const StorySpec& spec);

/// The stories that some paths lead to, as they were last read. Each path is a story, a practice, a
/// folder that holds those, or a name in the library. Nothing in them is run.
class DojoFiles {
public:
  explicit DojoFiles(QStringList paths = {}) : paths_(std::move(paths)) {}

  /// The same once more. Only a file that has changed is read, and one that cannot be read now
  /// keeps its row. Refuses a path that is not there, and more stories than a board holds.
  Result<DojoFiles> reread(const IsCancelled& isCancelled = {}) const;

  /// Refuses a path that is not there, and reads nothing.
  Result<void> checkPaths() const;

  /// These two are in the same order, which is that of the pairs' names.
  std::vector<StorySpec> specs() const;
  std::vector<story::SharedRow> rows() const;
  /// One for each file that cannot be read.
  Warnings warnings() const;
  /// The files and folders where a change would show.
  const QStringList& watched() const { return watched_; }
  /// How many files the last reread() opened.
  int filesRead() const { return filesRead_; }

private:
  struct Entry {
    StorySpec spec;
    std::optional<FileStatus> status{};
    story::SharedRow row{};
    std::optional<Diagnostic> fault{};
  };

  void collect(const QString& folder, int depth, QStringList& files);
  Entry entryOf(const QString& path, const std::vector<Entry>& known,
                const IsCancelled& isCancelled);

  QStringList paths_;
  QStringList watched_;
  std::vector<Entry> entries_;
  int filesRead_ = 0;
};

} // namespace katascope
