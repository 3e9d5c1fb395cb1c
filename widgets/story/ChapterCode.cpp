#include "widgets/story/ChapterCode.h"

#include "core/story/diff/Folding.h"
#include "core/story/diff/Wrapping.h"
#include "widgets/stage/Rects.h"
#include "widgets/story/CodePanels.h"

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

} // namespace

ChapterCode::ChapterCode(const Story& story, Step step, std::optional<Step> comparedWith)
    : compares_(comparedWith) {
  const Step later = std::max(step, comparedWith.value_or(step));
  const auto before = step.index > 0 ? std::optional(step.previous()) : std::nullopt;
  rows_ = changesBetween(story, comparedWith ? std::min(step, *comparedWith) : before, later);
  if (const auto focus = focusAt(story, later)) {
    test_ = story.at(later).tests[*focus].name;
  }
}

const ChapterCode::Fitted& ChapterCode::fittedTo(const QRectF& area, const Scale& scale) const {
  const QSize room(CodePanels::columnsIn(area, scale), CodePanels::rowsIn(area, scale));
  if (fitted_.room != room) {
    fitted_ = {room, wrapped(rows_, room.width())};
    fitted_.folded = folded(fitted_.all, {room.height(), test_, compares_});
  }
  return fitted_;
}

int ChapterCode::scrolledBy(int lines, std::optional<int> scroll, const QRectF& area,
                            const Scale& scale) const {
  const CodeRows& all = fittedTo(area, scale).all;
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

bool ChapterCode::fitsSideBySide(const QRectF& area, const Scale& scale) const {
  const double width = CodePanels::widthFor(columnsOf(fittedTo(area, scale).folded), scale);
  // A comparison is read at the desk, where print may be a little smaller.
  const double shrunk = std::clamp(12 / scale.smallestFont(), 0.8, 1.0);
  return compares_ && width * shrunk < area.width() / 2 - scale.px(20);
}

void ChapterCode::paint(Canvas& canvas, const QRectF& area, double fraction,
                        std::optional<int> scroll) const {
  const int room = CodePanels::rowsIn(area, canvas.scale());
  const Fitted& fitted = fittedTo(area, canvas.scale());
  const CodeRows& all = scroll ? fitted.all : fitted.folded;
  const CodeRows shown = scroll ? rowsInView(all, *scroll, room) : all;
  const int columns = std::min(columnsOf(all), std::max(1, fitted.room.width()));
  if (fitsSideBySide(area, canvas.scale())) {
    const std::array<CodeRows, 2> sides = sideBySide(shown);
    for (const int side : {0, 1}) {
      CodePanels{sides[side], columnOf(area, side, 2, canvas.px(16)), columns,
                 scroll ? room : heightOf(sides[side])}
          .paint(canvas, 1);
    }
  } else {
    CodePanels{shown, area, columns, heightOf(all)}.paint(canvas, fraction);
  }
  paintScrollBar(canvas, area,
                 heightOf(CodeRows{all.begin(), all.begin() + std::min<long>(scroll.value_or(0),
                                                                             std::ssize(all))}),
                 room, heightOf(all));
}

void ChapterCode::paintScrollBar(Canvas& canvas, const QRectF& area, int top, int room,
                                 int height) const {
  if (height > room) {
    const double unit = area.height() / height;
    const QRectF thumb(area.right() + canvas.px(4), area.top() + top * unit, canvas.px(6),
                       std::max(canvas.px(12), room * unit));
    canvas.box(thumb, faded(canvas.theme().muted, 0.6), canvas.px(3));
  }
}

} // namespace katascope::story
