#include "widgets/story/CodeChange.h"

#include "widgets/stage/Motion.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

const Lines& linesAt(const Story& story, Step step) {
  return story.at(step).version->listing().lines();
}

QString summaryOf(const CodeChange& change) {
  const auto kept = std::ranges::count_if(change.changes(), &LineChange::isKept);
  const auto added = std::ssize(change.after()) - kept;
  const auto removed = std::ssize(change.before()) - kept;
  return added + removed == 0 ? QCoreApplication::translate("Story", "unchanged")
                              : QStringLiteral("+%1  −%2").arg(added).arg(removed);
}

std::vector<bool> addedLinesOf(const CodeChange& change) {
  std::vector<bool> added(change.after().size());
  for (const LineChange& line : change.changes()) {
    if (!line.before) {
      added[*line.after] = true;
    }
  }
  return added;
}

} // namespace

int codeColumnsOf(const Story& story) {
  int columns = 1;
  for (const Chapter& chapter : story.chapters) {
    columns = std::max(columns, chapter.version->listing().columns());
  }
  return columns;
}

CodeChange::CodeChange(const Lines& before, const Lines& after)
    : before_(&before), after_(&after), changes_(diffLines(before, after)), focus_(after.size()) {
  // A removal draws the eye to the line that has taken its place.
  std::size_t line = 0;
  for (const LineChange& change : changes_) {
    if (!change.isKept() && line < focus_.size()) {
      focus_[line] = true;
    }
    line += change.after ? 1 : 0;
  }
}

CodeChange CodeChange::into(const Story& story, Step step) {
  CodeChange change(linesAt(story, step.previous()), linesAt(story, step));
  if (step.index > 0 && change.before_ == change.after_) {
    change.focus_ = into(story, step.previous()).focus_;
  }
  return change;
}

Excerpt CodeChange::excerpt(int rows, std::optional<int> scroll) const {
  return scroll ? scrolledTo(*scroll, static_cast<int>(focus_.size()), rows)
                : excerptOf(focus_, rows);
}

void paintChapterCode(Canvas& canvas, const Panel& panel, const Story& story, Moment moment,
                      std::optional<int> scroll) {
  const CodePage page(panel, canvas.scale(), codeColumnsOf(story));
  const CodeChange change = CodeChange::into(story, moment.step);
  const CodeChange earlier = CodeChange::into(story, moment.step.previous());
  const Excerpt from = earlier.excerpt(page.rows());
  const Excerpt to = change.excerpt(page.rows(), scroll);
  const std::vector<bool> wasAdded = addedLinesOf(earlier);
  const double stays = 1 - during(moment.fraction, 0.1, 0.35);
  const double slid = during(moment.fraction, 0.25, 0.7);
  const double arrived = during(moment.fraction, 0.6, 0.9);

  panel.paint(canvas, QCoreApplication::translate("Story", "Code"),
              moment.step.index > 0 ? summaryOf(change) : QString());
  for (const auto& [before, after] : change.changes()) {
    const double wasShown = before && !from.isFolded(*before) ? 1 : 0;
    if (!after) {
      const int row = from.rowOf(*before);
      page.paintMark(canvas, row, CodePage::Mark::Removed,
                     wasShown * stays * during(moment.fraction, 0, 0.1));
      page.paintLine(canvas, row, change.before()[*before], wasShown * stays);
    } else if (!before) {
      page.paintMark(canvas, to.rowOf(*after), CodePage::Mark::Added, arrived);
      page.paintLine(canvas, to.rowOf(*after), change.after()[*after], arrived);
    } else {
      const double row = std::lerp(from.rowOf(*before), to.rowOf(*after), slid);
      page.paintMark(canvas, row, CodePage::Mark::Added, wasAdded[*before] ? stays : 0);
      page.paintLine(canvas, row, change.after()[*after],
                     std::lerp(wasShown, to.isFolded(*after) ? 0 : 1, slid));
    }
  }
  page.paintFolds(canvas, from, from.folds == to.folds && from.top == to.top ? 1 - arrived : stays);
  page.paintFolds(canvas, to, arrived);
  const auto rowsOf = [](const Excerpt& excerpt, const Lines& lines) {
    return excerpt.top + excerpt.rowOf(static_cast<int>(lines.size()));
  };
  page.paintScrollBar(canvas, std::lerp(from.top, to.top, slid),
                      std::lerp(rowsOf(from, change.before()), rowsOf(to, change.after()), slid));
}

} // namespace katascope::story
