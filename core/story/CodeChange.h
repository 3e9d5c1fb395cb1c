#pragma once

#include "core/story/Excerpt.h"
#include "core/story/LineDiff.h"
#include "core/story/Story.h"

namespace katascope::story {

/// A chapter's files, one under another, the tests first. It points into its story.
struct FileListing {
  struct Row {
    /// Null for the row that heads a file with its name. The first file has no such row.
    const ColouredLines* code = nullptr;
    std::size_t line = 0;
    std::string_view file;
  };

  std::vector<Row> rows;
};

/// How one chapter's files differ from another's, and what of that to show. It holds every file of
/// a small story, and of a large one those that differ.
class CodeChange {
public:
  CodeChange(const Story& story, Step from, Step to);
  /// From the chapter before. A chapter that changes no file keeps its place in them too.
  static CodeChange into(const Story& story, Step step);

  const FileListing& before() const { return before_; }
  const FileListing& after() const { return after_; }
  /// Between the rows of the two.
  const std::vector<LineChange>& changes() const { return changes_; }

  /// Of the rows after. A user's scroll overrides the choice.
  Excerpt excerpt(int rows, std::optional<int> scroll = {}) const;

private:
  void addFile(std::string_view name, const ColouredLines* before, const ColouredLines* after);
  void chooseFocus();

  FileListing before_;
  FileListing after_;
  std::vector<LineChange> changes_;
  std::vector<bool> focus_;
};

/// The longest line in any of the story's files, within what a slide can show.
int codeColumnsOf(const Story& story);

} // namespace katascope::story
