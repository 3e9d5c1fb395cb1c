#include "widgets/story/ChapterCode.h"

#include "core/kata/Text.h"
#include "core/story/diff/Outline.h"
#include "core/story/diff/Wrapping.h"
#include "widgets/stage/Rects.h"
#include "widgets/story/CodePanels.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

/// The rows from `top` on, under the name of the file that the first is in.
CodeRows rowsInView(const CodeRows& rows, int top, int room) {
  CodeRows shown;
  for (int row = 0; row < std::ssize(rows) && row < top + room; ++row) {
    if (row > top) {
      shown.push_back(rows[row]);
    } else if (rows[row].kind == CodeRow::Kind::FileName) {
      shown = {rows[row]};
    }
  }
  return shown;
}

void paintScrollBar(Canvas& canvas, const QRectF& area, int top, int room, int height) {
  if (height > room) {
    const double unit = area.height() / height;
    const QRectF thumb(area.right() + canvas.px(4), area.top() + top * unit, canvas.px(6),
                       std::max(canvas.px(12), room * unit));
    canvas.box(thumb, faded(canvas.theme().muted, 0.6), canvas.px(3));
  }
}

/// Spare files have no say in how the room is shared.
CodeRows withoutSpareFiles(const CodeRows& rows) {
  return firstFileAnd(rows, [](std::span<const CodeRow> file) { return !file.front().isSpare; });
}

int linesShownIn(const CodeRows& rows) {
  return static_cast<int>(std::ranges::count_if(rows, [](const CodeRow& row) {
    return !isBlank(row) && !row.leaves && !row.continues && row.fold != CodeRow::Fold::Run;
  }));
}

/// Empty if it is not worth hearing.
QString wordsOfRow(const CodeRow& row, bool whole) {
  const auto tr = [](const char* words) { return QCoreApplication::translate("Story", words); };
  const QString text = QString::fromStdString(printable(trim(row.line.text), 300));
  if (row.kind == CodeRow::Kind::FileName) {
    return (row.oldName == row.line.text ? tr("%1 is deleted.") : tr("In %1:")).arg(text);
  }
  if (row.fold == CodeRow::Fold::Run) {
    return row.isChange() ? tr("%1 lines are removed.").arg(row.foldedLines) : QString();
  }
  if (isBlank(row) || !(whole || row.isChange() || row.isNeeded)) {
    return {};
  }
  const QString change = row.kind == CodeRow::Kind::Added ? tr("Added: ") : tr("Removed: ");
  return (row.isMarked ? tr("Pointed at: ") : QString()) + (row.isChange() ? change : QString()) +
         text;
}

} // namespace

CodeRoom roomIn(const QRectF& area, const Scale& scale, int across) {
  constexpr int widest = 96;
  return {std::min(widest, CodePanels::columnsIn(columnOf(area, 0, across, scale.px(16)), scale)),
          CodePanels::rowsIn(area, scale), across};
}

ChapterCode::ChapterCode(CodeRows rows, std::string test, bool keepsChanges, const QRectF& area)
    : rows_(std::move(rows)), test_(std::move(test)), keepsChanges_(keepsChanges) {
  const Scale full(fullSlide);
  if (area.width() > fullSlide.width() * 0.8) {
    const int wide = heightOf(wrapped(withoutSpareFiles(rows_), roomIn(area, full).columns));
    const int narrow = heightOf(wrapped(withoutSpareFiles(rows_), roomIn(area, full, 2).columns));
    across_ = wide > roomIn(area, full).rows && narrow < wide * 1.4 ? 2 : 1;
  }
  pages_ = pagesOf(roomIn(area, full, across_), rows_, wishes());
}

std::array<int, 3> ChapterCode::cost() const {
  int hidden = linesShownIn(withoutSpareFiles(rows_));
  int broken = 0;
  for (const CodeRows& page : pages_) {
    const CodeRows rows = withoutSpareFiles(page);
    hidden -= linesShownIn(rows);
    broken += static_cast<int>(
        std::ranges::count_if(rows, [](const CodeRow& row) { return !row.breaks.empty(); }));
  }
  return {pageCount(), hidden, broken};
}

double ChapterCode::heightIn(double width, const Scale& scale, int page) const {
  return CodePanels::heightFor(
      heightOf(wrapped(rowsOf(page), roomIn({0, 0, width, 0}, scale).columns)), scale);
}

const ChapterCode::Fitted& ChapterCode::fittedTo(const QRectF& area, const Scale& scale,
                                                 int page) const {
  const CodeRoom room = roomIn(area, scale, scale.isUpright() ? 1 : across_);
  if (fitted_.room != room || fitted_.page != page) {
    const CodeRows rows = pageCount() == 1 ? story::fittedTo(room, rows_, wishes())
                                           : wrapped(rowsOf(page), room.columns);
    fitted_ = {room, page, inColumns(rows, room)};
  }
  return fitted_;
}

CodeRows ChapterCode::scrolledRows(const QRectF& area, const Scale& scale) const {
  return wrapped(unfolded_.empty() ? rows_ : unfolded_, roomIn(area, scale).columns);
}

int ChapterCode::scrolledBy(int lines, std::optional<int> scroll, const QRectF& area,
                            const Scale& scale) const {
  const CodeRows all = scrolledRows(area, scale);
  const int room = CodePanels::rowsIn(area, scale);
  const auto change = std::ranges::find_if(all, &CodeRow::isChange);
  const int home = change == all.end() ? 0 : static_cast<int>(change - all.begin()) - room / 3;
  int last = static_cast<int>(all.size()) - 1;
  for (int used = rowsForFileName; last > 0 && used + heightOf(all[last]) <= room; --last) {
    used += heightOf(all[last]);
  }
  last = std::max(0, last);
  return std::clamp(std::clamp(scroll.value_or(home), 0, last) + lines, 0, last);
}

QSize ChapterCode::extentIn(const QRectF& area, const Scale& scale, const View& view) const {
  if (view.scroll) {
    const CodeRows all = scrolledRows(area, scale);
    const CodeRoom room = roomIn(area, scale);
    return QSize(columnsOf(all), heightOf(all)).boundedTo({std::max(1, room.columns), room.rows});
  }
  const Fitted& fitted = fittedTo(area, scale, view.page);
  QSize extent(1, 1);
  for (const CodeRows& rows : fitted.columns) {
    extent = extent.expandedTo(
        {std::min(columnsOf(rows), std::max(24, fitted.room.columns)), heightOf(rows)});
  }
  return extent;
}

void ChapterCode::paint(Canvas& canvas, const QRectF& area, const View& view) const {
  const int room = CodePanels::rowsIn(area, canvas.scale());
  const QSize extent = extentIn(area, canvas.scale(), view).expandedTo(view.least);
  const bool hasMarks = std::ranges::any_of(rowsOf(view.page), &CodeRow::isMarked);
  if (view.scroll) {
    const CodeRows all = scrolledRows(area, canvas.scale());
    const CodeRows above(all.begin(),
                         all.begin() + std::min<std::ptrdiff_t>(*view.scroll, std::ssize(all)));
    CodePanels{rowsInView(all, *view.scroll, room), area, extent.width(), extent.height(), hasMarks}
        .paint(canvas, view.fraction);
    paintScrollBar(canvas, area, heightOf(above), room, heightOf(all));
    return;
  }
  // As any text does, it shrinks by up to two fifths before it is cut off.
  const int height = std::min(extent.height(), room * 5 / 3);
  const Fitted& fitted = fittedTo(area, canvas.scale(), view.page);
  int index = 0;
  for (const CodeRows& rows : fitted.columns) {
    CodePanels{rows, columnOf(area, index++, fitted.room.across, canvas.px(16)), extent.width(),
               height, hasMarks}
        .paint(canvas, view.fraction);
  }
  if (height < extent.height()) {
    paintScrollBar(canvas, area, 0, height, extent.height());
    canvas.logText(QString::fromUtf8(fitted.columns.back().back().line.text), {}, 0, true);
  }
}

QString ChapterCode::describe(int page, bool whole) const {
  QStringList lines;
  QString file;
  for (const CodeRow& row : rowsOf(page)) {
    const QString words = wordsOfRow(row, whole);
    if (row.kind == CodeRow::Kind::FileName && row.oldName != row.line.text) {
      file = words;
    } else if (!words.isEmpty()) {
      const QString name = std::exchange(file, {});
      lines << (name.isEmpty() || row.kind == CodeRow::Kind::FileName ? words
                                                                      : name + u'\n' + words);
    }
  }
  return lines.join(u'\n');
}

} // namespace katascope::story
