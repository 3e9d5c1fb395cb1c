#pragma once

#include "core/story/LineDiff.h"
#include "widgets/code/CodePage.h"

namespace katascope::story {

/// Two chapters' code in two columns, the earlier on the left, with kept lines level.
class SideBySide {
public:
  SideBySide(const Story& story, Step one, Step other, const QRectF& area, const Scale& scale);

  /// A user's scroll overrides the choice of rows.
  Excerpt excerpt(std::optional<int> scroll) const;
  void paint(Canvas& canvas, std::optional<int> scroll) const;

private:
  struct Side {
    Step step;
    Panel panel;
    CodePage::Mark mark;
    std::optional<int> LineChange::*line;
    const FileListing& (CodeChange::*listing)() const;
  };

  const Story& story_;
  Scale scale_;
  std::array<Side, 2> sides_;
  CodeChange change_;
  int columns_;
  std::vector<DiffRow> rows_;
};

} // namespace katascope::story
