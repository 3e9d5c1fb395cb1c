#include "widgets/story/SideBySide.h"

#include "widgets/story/ScorePanel.h"

namespace katascope::story {

SideBySide::SideBySide(const Story& story, Step one, Step other, const QRectF& area,
                       const Scale& scale)
    : story_(story),
      scale_(scale), sides_{{{std::min(one, other),
                              Panel(columnOf(area, 0, 2, scale.px(16)), scale),
                              CodePage::Mark::Removed, &LineChange::before, &CodeChange::before},
                             {std::max(one, other),
                              Panel(columnOf(area, 1, 2, scale.px(16)), scale),
                              CodePage::Mark::Added, &LineChange::after, &CodeChange::after}}},
      change_(story, sides_[0].step, sides_[1].step), columns_(codeColumnsOf(story)),
      rows_(sideBySide(change_.changes())) {}

Excerpt SideBySide::excerpt(std::optional<int> scroll) const {
  const int rows = CodePage(sides_[0].panel, scale_, columns_).rows();
  std::vector<bool> changed(rows_.size());
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    changed[row] = rows_[row].changed;
  }
  // The tests come first, but where the code differs too, that is what is being compared.
  const auto isCode = [&](const DiffRow& row) {
    return row.lines.after && !isTestFile(change_.after().rows[*row.lines.after].file);
  };
  const auto code = changed.begin() + (std::ranges::find_if(rows_, isCode) - rows_.begin());
  if (std::find(code, changed.end(), true) != changed.end()) {
    std::fill(changed.begin(), code, false);
  }
  return scroll ? scrolledTo(*scroll, static_cast<int>(rows_.size()), rows)
                : excerptOf(changed, rows);
}

void SideBySide::paint(Canvas& canvas, std::optional<int> scroll) const {
  const Excerpt shown = excerpt(scroll);
  const auto count = static_cast<int>(rows_.size());
  for (const Side& side : sides_) {
    const std::optional<Score>& score = story_.at(side.step).score;
    side.panel.paint(canvas, headingOf(story_, side.step), score ? textOf(*score) : QString());
    const CodePage page(side.panel, scale_, columns_);
    for (int row = 0; row < count; ++row) {
      if (const auto line = rows_[row].lines.*side.line; line && !shown.isFolded(row)) {
        page.paintMark(canvas, shown.rowOf(row), side.mark, rows_[row].changed ? 1 : 0);
        page.paintLine(canvas, shown.rowOf(row), (change_.*side.listing)().rows[*line]);
      }
    }
    page.paintFolds(canvas, shown);
    page.paintScrollBar(canvas, shown.top, shown.top + shown.rowOf(count));
  }
}

} // namespace katascope::story
