#pragma once

#include "core/story/CodeChange.h"
#include "widgets/code/CodePage.h"

namespace katascope::story {

/// A chapter's files. On the way there kept lines slide, removed ones fade and new ones arrive.
class ChapterCode {
public:
  ChapterCode(const Story& story, Step step);

  const CodeChange& change() const { return change_; }
  void paint(Canvas& canvas, const Panel& panel, int columns, double fraction,
             std::optional<int> scroll) const;

private:
  Step step_;
  CodeChange change_;
  /// That into the chapter before, which says where the motion starts.
  CodeChange earlier_;
};

} // namespace katascope::story
