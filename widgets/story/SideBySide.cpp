#include "widgets/story/SideBySide.h"

#include "widgets/story/CodeChange.h"
#include "widgets/story/ScorePanel.h"

namespace katascope::story {

SideBySide::SideBySide(const Story& story, Step one, Step other, const QRectF& area,
                       const Scale& scale)
    : story_(story), scale_(scale), sides_{{{std::min(one, other),
                                             Panel(columnOf(area, 0, 2, scale.px(16)), scale),
                                             CodePage::Mark::Removed, &LineChange::before},
                                            {std::max(one, other),
                                             Panel(columnOf(area, 1, 2, scale.px(16)), scale),
                                             CodePage::Mark::Added, &LineChange::after}}},
      rows_(sideBySide(diffLines(story.at(sides_[0].step).version->listing().lines(),
                                 story.at(sides_[1].step).version->listing().lines()))) {}

Excerpt SideBySide::excerpt(std::optional<int> scroll) const {
  const int rows = CodePage(sides_[0].panel, scale_, codeColumnsOf(story_)).rows();
  std::vector<bool> changed(rows_.size());
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    changed[row] = rows_[row].changed;
  }
  return scroll ? scrolledTo(*scroll, static_cast<int>(rows_.size()), rows)
                : excerptOf(changed, rows);
}

void SideBySide::paint(Canvas& canvas, std::optional<int> scroll) const {
  const Excerpt shown = excerpt(scroll);
  const auto count = static_cast<int>(rows_.size());
  for (const Side& side : sides_) {
    const Chapter& chapter = story_.at(side.step);
    const Score* score = chapter.version->knownScore();
    side.panel.paint(canvas, headingOf(story_, side.step), score ? textOf(*score) : QString());
    const CodePage page(side.panel, scale_, codeColumnsOf(story_));
    for (int row = 0; row < count; ++row) {
      if (const auto line = rows_[row].lines.*side.line; line && !shown.isFolded(row)) {
        page.paintMark(canvas, shown.rowOf(row), side.mark, rows_[row].changed ? 1 : 0);
        page.paintLine(canvas, shown.rowOf(row), chapter.version->listing().lines()[*line]);
      }
    }
    page.paintFolds(canvas, shown);
    page.paintScrollBar(canvas, shown.top, shown.top + shown.rowOf(count));
  }
}

} // namespace katascope::story
