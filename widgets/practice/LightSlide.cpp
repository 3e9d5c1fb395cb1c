#include "widgets/practice/LightSlide.h"

#include "core/story/Recording.h"
#include "core/story/Wrapping.h"
#include "widgets/stage/Rects.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/Panel.h"
#include "widgets/story/PhaseMark.h"
#include "widgets/story/ScorePanel.h"
#include "widgets/story/TestList.h"

namespace katascope {

using story::Phase;

LightSlide::LightSlide(std::shared_ptr<const story::Story> practice,
                       const story::ComparisonScenes& scenes, Look look)
    : practice_(std::move(practice)), last_(practice_->chapterCount() - 1),
      columns_(columnsOf(*practice_)), run_(practice_->at(last_)), look_(look) {
  look_.showsSmallestFailure = look_.showsSmallestFailure && run_.counterexample;
  if (look_.showsSmallestFailure) {
    picture_.emplace(*practice_, last_, story::Aside::SmallestFailure{}, scenes);
  } else if (!passes(run_.phase)) {
    picture_.emplace(*practice_, last_, story::Aside::Picture(), scenes);
  }
}

story::Timeline LightSlide::timelineIn(const QRectF& area, const Scale& scale) const {
  return {*practice_, layoutIn(area, scale).timeline, {last_}};
}

QString LightSlide::caption(Step /*step*/) const {
  if (look_.isTesting) {
    return tr("Running your tests…");
  }
  if (look_.isOutOfDate) {
    return tr("The files have changed since this run. Save one, or press Run.");
  }
  if (neverEnds(run_)) {
    return tr("The run did not end. Look for a loop that never stops, and save.");
  }
  if (run_.phase == Phase::Broken) {
    return tr("The tests could not run. Mend that first, and save.");
  }
  if (run_.phase == Phase::Red) {
    return tr("Write the least code that passes, and save.");
  }
  if (look_.showsSmallestFailure) {
    return tr("Your code still gets this case wrong. Make it your next test.");
  }
  return run_.score && run_.score->isWhole()
             ? tr("Every case is right. Tidy up, and then review how you got here.")
             : tr("Tidy up, or write the next test and see it fail.");
}

void LightSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const SlideBands bands(area, canvas.scale());
  const double gap = canvas.px(16);
  QRectF left = bands.body.adjusted(0, gap, 0, 0);
  left.setWidth(std::max(left.width() * 0.3, canvas.font(28) * 15));
  const QRectF right(left.topRight() + QPointF(gap, 0), bands.body.bottomRight());
  canvas.text(layoutIn(area, canvas.scale()).heading, headingOf(*practice_, last_),
              {.colour = canvas.theme().muted,
               .size = canvas.font(34),
               .align = atLeft,
               .overflow = Overflow::Elide});
  timelineIn(area, canvas.scale()).paint(canvas, std::nullopt);
  if (run_.score || look_.isScoring) {
    paintScore(canvas, takeBottom(left, canvas.font(28) * 5, gap));
  }
  paintLight(canvas, left);
  paintResults(canvas, right);
  canvas.fadeOut(bands.body, look_.isOutOfDate ? 0.55 : 0);
  paintCaption(canvas, bands.caption, caption(moment.step));
}

void LightSlide::paintLight(Canvas& canvas, QRectF area) const {
  const Phase phase = passes(run_.phase) ? Phase::Green : run_.phase;
  const QColor colour = colourOf(phase, canvas.theme());
  canvas.box(area, mix(canvas.theme().stage, colour, 0.14), canvas.px(14));
  const double words = canvas.font(72) * 1.6;
  const double side = std::max(1.0, std::min(area.width(), area.height() - words) * 0.72);
  area = centredAt(area.center(), {area.width(), side + words});
  paintPhaseMark(canvas, centredAt(takeTop(area, side).center(), {side, side}), phase);
  canvas.text(area, phase == Phase::Broken ? tr("Amber") : nameOf(phase),
              {.colour = colour, .size = canvas.font(72), .bold = true});
}

void LightSlide::paintResults(Canvas& canvas, QRectF area) const {
  if (!run_.tests.empty()) {
    const double height = story::TestList::heightFor(*practice_, area.width(), canvas.scale());
    const story::Panel tests(
        picture_ ? takeTop(area, std::min(height, area.height() / 2), canvas.px(16)) : area,
        canvas.scale());
    tests.paintGround(canvas);
    story::TestList(tests, canvas.scale(), *practice_, last_,
                    picture_ ? picture_->focus() : std::nullopt)
        .paint(canvas);
  }
  const story::Panel rest(area, canvas.scale());
  if (picture_) {
    rest.paintGround(canvas);
    picture_->paint(canvas, rest);
  } else if (run_.tests.empty()) {
    rest.paintGround(canvas);
    canvas.text(
        rest.content, tr("The test command passed. Its output names no tests."),
        {.colour = canvas.theme().muted, .size = canvas.font(34), .overflow = Overflow::Wrap});
  }
}

void LightSlide::paintScore(Canvas& canvas, const QRectF& frame) const {
  const Theme& theme = canvas.theme();
  const bool whole = run_.score && run_.score->isWhole();
  const QString unit = run_.score && run_.score->notRun > 0
                           ? tr("right, %L1 not run").arg(run_.score->notRun)
                           : tr("cases right");
  canvas.box(frame, theme.panel, canvas.px(14));
  QRectF rest = inset(frame, canvas.px(20));
  QRectF bar = takeBottom(rest, canvas.px(14), canvas.px(8));
  canvas.box(bar, theme.raised, bar.height() / 2);
  if (run_.score && run_.score->right > 0) {
    bar.setWidth(std::max(bar.height(), bar.width() * run_.score->right / run_.score->of));
    canvas.box(bar, whole ? theme.good : theme.doneText, bar.height() / 2);
  }
  canvas.text(takeBottom(rest, canvas.font(28) * 1.2), run_.score ? unit : QString(),
              {.colour = theme.muted, .size = canvas.font(28)});
  canvas.text(rest, run_.score ? story::textOf(*run_.score) : tr("Scoring…"),
              {.colour = whole ? theme.good : theme.text, .size = canvas.font(44), .bold = true});
}

} // namespace katascope
