#include "widgets/story/ScorePanel.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/story/Arrival.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

void paintBars(Canvas& canvas, const QRectF& area, const Story& story, Moment moment) {
  const Theme& theme = canvas.theme();
  const double gap = area.width() / story.chapterCount() * 0.22;
  for (int index = 0; index < story.chapterCount(); ++index) {
    const QRectF slot = columnOf(area, index, story.chapterCount(), gap);
    const std::optional<Score>& score = story.chapters[index].score;
    if (!score) {
      canvas.box(slot.adjusted(0, slot.height() - canvas.px(3), 0, 0), theme.raised, 0);
      continue;
    }
    canvas.box(slot, theme.raised, canvas.px(3));
    if (index <= moment.step.index) {
      const bool current = index == moment.step.index;
      const double grown = current ? shownFrom(arrives::picture, moment) : 1;
      const double height =
          grown * std::max(canvas.px(3), slot.height() * score->right / score->of);
      // A bar that lacks a thousand hands in millions looks full, so a full one has its own colour.
      const QColor& partial = current ? theme.now : theme.done;
      canvas.box(slot.adjusted(0, slot.height() - height, 0, 0),
                 score->isWhole() ? theme.good : partial, canvas.px(3));
    }
  }
}

QString remarkOn(const Story& story, const Score& score) {
  const QString unit = story.scoreUnit.empty() ? QCoreApplication::translate("Story", "right")
                                               : QString::fromStdString(story.scoreUnit);
  if (score.notRun > 0) {
    return QCoreApplication::translate("Story", "%1, %2 not run")
        .arg(unit, numberText(score.notRun));
  }
  return score.isWhole() ? unit
                         : QCoreApplication::translate("Story", "%1, %2 wrong")
                               .arg(unit, numberText(score.of - score.right));
}

} // namespace

QString textOf(const Score& score) {
  return QCoreApplication::translate("Story", "%1 of %2")
      .arg(numberText(score.right), numberText(score.of));
}

void paintScore(Canvas& canvas, const QRectF& frame, const Story& story, Moment moment) {
  const Theme& theme = canvas.theme();
  canvas.panel(frame);
  const QRectF inner = frame.adjusted(canvas.px(20), canvas.px(12), -canvas.px(20), -canvas.px(12));
  // The bars give way to the words, which are at most this wide.
  const double words = canvas.font(28) * 16;
  if (inner.width() > words + canvas.px(200)) {
    paintBars(canvas, inner.adjusted(words, 0, 0, 0), story, moment);
  }
  const auto paintWords = [&](const std::optional<Score>& score) {
    QRectF rest = inner;
    const bool whole = score && score->isWhole();
    canvas.text(takeTop(rest, inner.height() * 0.55),
                score ? textOf(*score) : QCoreApplication::translate("Story", "Not scored"),
                {.colour = whole ? theme.good : theme.text,
                 .size = canvas.font(34),
                 .bold = true,
                 .align = atLeft});
    canvas.text(rest, score ? remarkOn(story, *score) : QString(),
                {.colour = theme.muted,
                 .size = canvas.font(28),
                 .align = atLeft,
                 .overflow = Overflow::Elide});
  };
  const auto before = scoreShownOf(story.at(moment.step.previous()));
  const auto now = scoreShownOf(story.at(moment.step));
  const bool stands = before == now && moment.step.index > 0;
  canvas.withOpacity(stands ? 0 : shownUntil(arrives::picture, moment),
                     [&] { paintWords(before); });
  canvas.withOpacity(stands ? 1 : shownFrom(arrives::picture, moment), [&] { paintWords(now); });
}

} // namespace katascope::story
