
#include "widgets/story/ChapterCode.h"

#include "widgets/stage/Motion.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

QString summaryOf(const CodeChange& change) {
  const auto kept = std::ranges::count_if(change.changes(), &LineChange::isKept);
  const auto added = std::ssize(change.after().rows) - kept;
  const auto removed = std::ssize(change.before().rows) - kept;
  return added + removed == 0 ? QCoreApplication::translate("Story", "unchanged")
                              : QStringLiteral("+%1  −%2").arg(added).arg(removed);
}

std::vector<bool> addedLinesOf(const CodeChange& change) {
  std::vector<bool> added(change.after().rows.size());
  for (const LineChange& line : change.changes()) {
    if (!line.before) {
      added[*line.after] = true;
    }
  }
  return added;
}

QString fileAtTop(const FileListing& listing, const Excerpt& excerpt) {
  for (int line = 0; line < std::ssize(listing.rows); ++line) {
    if (excerpt.rowOf(line) >= 0) {
      return QString::fromUtf8(listing.rows[line].file);
    }
  }
  return {};
}

} // namespace

ChapterCode::ChapterCode(const Story& story, Step step)
    : step_(step), change_(CodeChange::into(story, step)),
      earlier_(CodeChange::into(story, step.previous())) {}

void ChapterCode::paint(Canvas& canvas, const Panel& panel, int columns, double fraction,
                        std::optional<int> scroll) const {
  const CodePage page(panel, canvas.scale(), columns);
  const CodeChange& change = change_;
  // In a large story, the chapter before may have shown other files.
  const bool follows = earlier_.after().rows.size() == change.before().rows.size();
  const Excerpt to = change.excerpt(page.rows(), scroll);
  const Excerpt from = follows ? earlier_.excerpt(page.rows()) : Excerpt{to.top};
  const std::vector<bool> wasAdded =
      follows ? addedLinesOf(earlier_) : std::vector<bool>(change.before().rows.size());
  const double stays = 1 - during(fraction, 0.1, 0.35);
  const double slid = during(fraction, 0.25, 0.7);
  const double arrived = during(fraction, 0.6, 0.9);

  panel.paint(canvas, slid < 0.5 ? fileAtTop(change.before(), from) : fileAtTop(change.after(), to),
              step_.index > 0 ? summaryOf(change) : QString());
  for (const auto& [before, after] : change.changes()) {
    const double wasShown = before && !from.isFolded(*before) ? 1 : 0;
    if (!after) {
      const int row = from.rowOf(*before);
      page.paintMark(canvas, row, CodePage::Mark::Removed,
                     wasShown * stays * during(fraction, 0, 0.1));
      page.paintLine(canvas, row, change.before().rows[*before], wasShown * stays);
    } else if (!before) {
      page.paintMark(canvas, to.rowOf(*after), CodePage::Mark::Added, arrived);
      page.paintLine(canvas, to.rowOf(*after), change.after().rows[*after], arrived);
    } else {
      const double row = std::lerp(from.rowOf(*before), to.rowOf(*after), slid);
      page.paintMark(canvas, row, CodePage::Mark::Added, wasAdded[*before] ? stays : 0);
      page.paintLine(canvas, row, change.after().rows[*after],
                     std::lerp(wasShown, to.isFolded(*after) ? 0 : 1, slid));
    }
  }
  page.paintFolds(canvas, from, from.folds == to.folds && from.top == to.top ? 1 - arrived : stays);
  page.paintFolds(canvas, to, arrived);
  const auto rowsOf = [](const Excerpt& excerpt, const FileListing& listing) {
    return excerpt.top + excerpt.rowOf(static_cast<int>(listing.rows.size()));
  };
  page.paintScrollBar(canvas, std::lerp(from.top, to.top, slid),
                      std::lerp(rowsOf(from, change.before()), rowsOf(to, change.after()), slid));
}

} // namespace katascope::story
