#pragma once

#include "core/kata/story/LineDiff.h"
#include "widgets/story/CodePage.h"

namespace katascope::story {

/// The longest line in any of the story's versions, so that the code keeps one size throughout.
int codeColumnsOf(const Story& story);

/// How one listing differs from another, and what of that to show.
class CodeChange {
public:
  /// From the chapter before. A chapter that keeps the code keeps its place in it too.
  static CodeChange into(const Story& story, Step step);

  const Lines& before() const { return *before_; }
  const Lines& after() const { return *after_; }
  const std::vector<LineChange>& changes() const { return changes_; }

  /// Of the lines after. A user's scroll overrides the choice.
  Excerpt excerpt(int rows, std::optional<int> scroll = {}) const;

private:
  CodeChange(const Lines& before, const Lines& after);

  const Lines* before_;
  const Lines* after_;
  std::vector<LineChange> changes_;
  std::vector<bool> focus_;
};

/// A chapter's code. On the way there kept lines slide, removed ones fade and new ones arrive.
void paintChapterCode(Canvas& canvas, const Panel& panel, const Story& story, Moment moment,
                      std::optional<int> scroll);

} // namespace katascope::story
