#include "widgets/story/ScorePanel.h"

#include "widgets/stage/Motion.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

void paintBars(Canvas& canvas, const QRectF& area, const Story& story, Moment moment) {
  const Theme& theme = canvas.theme();
  const double gap = area.width() / story.stepCount() * 0.22;
  for (int index = 0; index < story.stepCount(); ++index) {
    const QRectF slot = columnOf(area, index, story.stepCount(), gap);
    const std::optional<Score>& score = story.chapters[index].score;
    if (!score) {
      canvas.box(slot.adjusted(0, slot.height() - canvas.px(3), 0, 0), theme.raised, 0);
      continue;
    }
    canvas.box(slot, theme.raised, canvas.px(3));
    if (index <= moment.step.index) {
      const bool current = index == moment.step.index;
      const double grown = current && index > 0 ? during(moment.fraction, 0.7, 1) : 1;
      const double height =
          std::max(canvas.px(3), slot.height() * grown * score->right / score->of);
      // A bar that lacks a thousand hands in millions looks full, so a full one has its own colour.
      const QColor& partial = current ? theme.now : theme.done;
      canvas.box(slot.adjusted(0, slot.height() - height, 0, 0),
                 score->right == score->of ? theme.good : partial, canvas.px(3));
    }
  }
}

QString remarkOn(const Story& story, const Score& score) {
  const QString unit = story.scoreUnit.empty() ? QCoreApplication::translate("Story", "right")
                                               : QString::fromStdString(story.scoreUnit);
  return score.right == score.of ? unit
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
  canvas.box(frame, theme.panel, canvas.px(14));
  const QRectF inner = frame.adjusted(canvas.px(20), canvas.px(12), -canvas.px(20), -canvas.px(12));
  const double split = inner.width() * 0.52;
  paintBars(canvas, inner.adjusted(split + canvas.px(16), 0, 0, 0), story, moment);

  const QRectF upper(inner.topLeft(), QSizeF(split, inner.height() * 0.56));
  const QRectF lower(upper.bottomLeft(), QSizeF(split, inner.height() - upper.height()));
  TextStyle large{.colour = theme.muted, .size = canvas.font(34), .bold = true, .align = atLeft};
  const TextStyle small{.colour = theme.muted, .size = canvas.font(22), .align = atLeft};
  if (const auto& score = story.at(settledStep(moment)).score) {
    large.colour = score->right == score->of ? theme.good : theme.text;
    canvas.text(upper, textOf(*score), large);
    canvas.text(lower, remarkOn(story, *score), small);
  } else {
    canvas.text(upper, QCoreApplication::translate("Story", "No score yet"), large);
    canvas.text(lower, QCoreApplication::translate("Story", "These are only parts"), small);
  }
}

} // namespace katascope::story
