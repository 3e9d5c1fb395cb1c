#include "widgets/story/ChapterPair.h"

#include "core/story/diff/Wrapping.h"
#include "widgets/stage/Rects.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/PhaseMark.h"
#include "widgets/story/ScorePanel.h"

namespace katascope::story {
namespace {

double sideHeading(const Scale& scale) {
  return scale.font(28) * 1.5;
}

QRectF codeAreaOf(const QRectF& body, int side, const Scale& scale) {
  return (scale.isUpright() ? rowOf : columnOf)(body, side, 2, scale.px(16))
      .adjusted(0, sideHeading(scale), 0, 0);
}

/// Folded alike, and so still level.
std::array<CodeRows, 2> linedUp(const CodeRows& changes, CodeRoom room) {
  const CodeRows all = wrapped(changes, room.columns);
  std::array<CodeRows, 2> sides;
  for (int rows = 2 * room.rows; rows >= room.rows; rows -= 2) {
    sides = sideBySide(folded(all, {rows, {}, true}));
    if (std::max(heightOf(sides[0]), heightOf(sides[1])) <= room.rows) {
      break;
    }
  }
  for (CodeRows& side : sides) {
    for (CodeRow& row : side) {
      row.isNeeded = true;
    }
  }
  return sides;
}

} // namespace

ChapterPair::ChapterPair(Side one, Side other, const QRectF& body) : sides_{one, other} {
  const QRectF area = codeAreaOf(body, 0, Scale(fullSlide));
  if (!isOfOneStory()) {
    for (const auto& [story, step] : sides_) {
      const auto before = step.index > 0 ? std::optional(step.previous()) : std::nullopt;
      codes_.emplace_back(changesBetween(*story, before, step, Lead::Solution), "", false, area);
    }
    return;
  }
  std::ranges::sort(sides_, {}, &Side::step);
  const CodeRows changes =
      changesBetween(*one.story, sides_[0].step, sides_[1].step, Lead::Solution);
  const std::array<CodeRows, 2> unfolded = sideBySide(changes);
  for (const CodeRows& rows : linedUp(changes, roomIn(area, Scale(fullSlide)))) {
    codes_.emplace_back(rows, "", true, area);
    codes_.back().setUnfolded(unfolded.at(codes_.size() - 1));
  }
}

QString ChapterPair::headingAt(int side) const {
  const auto& [story, step] = sides_.at(side);
  const auto& score = story->at(step).score;
  const QString sign = side == 0 ? QStringLiteral("−  ") : QStringLiteral("+  ");
  return (isOfOneStory() ? sign : whoWrote(*story) + QStringLiteral(": ")) +
         headingOf(*story, step) + (score ? QStringLiteral("  ·  ") + textOf(*score) : QString());
}

double ChapterPair::heightIn(double width, const Scale& scale, int page) const {
  return 2 *
         (sideHeading(scale) + scale.px(16) +
          std::max(codes_[0].heightIn(width, scale, page), codes_[1].heightIn(width, scale, page)));
}

int ChapterPair::scrolledBy(int lines, std::optional<int> scroll, const QRectF& body,
                            const Scale& scale) const {
  const QRectF area = codeAreaOf(body, 0, scale);
  return std::max(codes_[0].scrolledBy(lines, scroll, area, scale),
                  codes_[1].scrolledBy(lines, scroll, area, scale));
}

void ChapterPair::paint(Canvas& canvas, const QRectF& body, ChapterCode::View view) const {
  const Scale& scale = canvas.scale();
  view.fraction = 1;
  view.least = codes_[0]
                   .extentIn(codeAreaOf(body, 0, scale), scale, view)
                   .expandedTo(codes_[1].extentIn(codeAreaOf(body, 1, scale), scale, view));
  for (const int side : {0, 1}) {
    const QRectF area = codeAreaOf(body, side, scale);
    QRectF line(area.topLeft() - QPointF(0, sideHeading(scale)), area.topRight());
    TextStyle style{.colour = side == 0 ? canvas.theme().bad : canvas.theme().nowText,
                    .size = canvas.font(28),
                    .bold = true,
                    .align = atLeft,
                    .overflow = Overflow::Elide};
    if (!isOfOneStory()) {
      paintPhaseMark(
          canvas,
          centredAt({line.left() + style.size / 2, line.center().y()}, {style.size, style.size}),
          sides_.at(side).story->at(sides_.at(side).step).phase);
      line.setLeft(line.left() + style.size * 1.4);
      style.colour = canvas.theme().text;
    }
    canvas.text(line, headingAt(side), style);
    codes_[side].paint(canvas, area, view);
  }
}

QString ChapterPair::describe(int page) const {
  QStringList parts;
  for (const int side : {0, 1}) {
    parts << headingAt(side) << resultsTold(*sides_.at(side).story, sides_.at(side).step)
          << codes_[side].describe(page, false);
  }
  return parts.join(u'\n');
}

} // namespace katascope::story
