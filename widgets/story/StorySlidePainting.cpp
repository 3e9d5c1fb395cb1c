#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/story/Arrival.h"
#include "widgets/story/ScorePanel.h"
#include "widgets/story/StoryQuestions.h"
#include "widgets/story/StorySlide.h"
#include "widgets/story/Timeline.h"

namespace katascope::story {

void StorySlide::paintCode(Canvas& canvas, const QRectF& area, Moment moment) const {
  const auto parts = partsOf(ownStep(moment.step));
  const StoryLayout layout = parts->plan.layoutIn(area, canvas.scale());
  ChapterCode::View view = viewAt(moment);
  if (parts->pair) {
    parts->pair->paint(canvas, layout.body, view);
    return;
  }
  if (!parts->question || view.page > 0) {
    // A page that only carries the caption on has no new code to bring.
    view.fraction = view.page >= parts->plan.code().pageCount() ? 1 : view.fraction;
    parts->plan.code().paint(canvas, layout.code, view);
    return;
  }
  const double answered = chapterMoment(moment).fraction;
  const double half = arrives::tests + arrives::fade / 2;
  canvas.withOpacity(during(answered, half, arrives::tests + arrives::fade),
                     [&] { parts->plan.code().paint(canvas, layout.code, view); });
  canvas.withOpacity(1 - during(answered, arrives::tests, half), [&] {
    const StoryLayout asking = parts->question->layoutIn(area, canvas.scale());
    view.page = questionPageAt(moment.step);
    parts->question->code().paint(canvas, asking.code, view);
    canvas.withOpacity(shownFrom(arrives::tests - arrives::fade, {{}, answered}), [&] {
      paintAwaitedResult(canvas, asking.picture, *story_, ownStep(moment.step));
    });
  });
}

// Where the panels stay in their places, the old results stand until the new ones come.
void StorySlide::paintResults(Canvas& canvas, const QRectF& area, Moment moment) const {
  const auto now = partsOf(moment.step);
  const auto before = moment.atRest() ? now : partsOf(moment.step.previous());
  const StoryLayout layout = now->plan.layoutIn(area, canvas.scale());
  const StoryLayout old = before->plan.layoutIn(area, canvas.scale());
  const bool stays =
      !now->question && std::tie(layout.tests, layout.testLine, layout.picture, layout.score) ==
                            std::tie(old.tests, old.testLine, old.picture, old.score);
  const double gone = shownUntil(arrives::code, moment);
  canvas.withOpacity(stays ? 0 : gone, [&] { before->plan.paintGrounds(canvas, old); });
  canvas.withOpacity(stays ? 1 : shownFrom(arrives::tests, moment),
                     [&] { now->plan.paintGrounds(canvas, layout); });
  canvas.withOpacity(stays ? shownUntil(arrives::tests, moment) : gone,
                     [&] { before->plan.paintTests(canvas, old); });
  // The old picture has gone before the new tests come, since it would contradict them.
  canvas.withOpacity(stays ? shownUntil(arrives::tests - arrives::fade, moment) : gone,
                     [&] { before->plan.paintPicture(canvas, old); });
  canvas.withOpacity(shownFrom(arrives::tests, moment),
                     [&] { now->plan.paintTests(canvas, layout); });
  canvas.withOpacity(shownFrom(arrives::picture, moment),
                     [&] { now->plan.paintPicture(canvas, layout); });

  const bool scoreStays = !now->question && layout.score == old.score;
  canvas.withOpacity(scoreStays || old.score.isEmpty() ? 0 : gone,
                     [&] { paintScore(canvas, old.score, *story_, {moment.step.previous()}); });
  if (!layout.score.isEmpty()) {
    canvas.withOpacity(scoreStays ? 1 : shownFrom(arrives::picture, moment), [&] {
      paintScore(canvas, layout.score, *story_, scoreStays ? moment : Moment{moment.step});
    });
  }
}

void StorySlide::paintChapter(Canvas& canvas, const QRectF& area, Moment moment) const {
  const StoryLayout layout = layoutIn(area, canvas.scale(), moment.step);
  const Moment arrived = chapterMoment(moment);
  const bool isOwnPair = chapterView_.comparedWith && !chapterView_.comparedStory;
  headingIn(layout, moment).paint(canvas);
  Timeline{*story_, layout.timeline, arrived, hidesLightsToCome_}.paint(
      canvas, isOwnPair ? chapterView_.comparedWith : std::nullopt);
  canvas.withOpacity(shownUntil(arrives::code, moment),
                     [&] { paintCode(canvas, area, {moment.step.previous()}); });
  canvas.withOpacity(shownFrom(arrives::code, moment), [&] { paintCode(canvas, area, moment); });
  if (!chapterView_.comparedWith) {
    paintResults(canvas, area, arrived);
  }
  canvas.withOpacity(layout.credit.isEmpty() ? 0 : shownFrom(arrives::phase, arrived), [&] {
    canvas.text(layout.credit, QString::fromStdString(story_->credit),
                {.colour = canvas.theme().muted,
                 .size = canvas.scale().smallestFont(),
                 .overflow = Overflow::Wrap});
  });
}

void StorySlide::paintOverview(Canvas& canvas, const QRectF& area, Moment moment) const {
  SlideBands bands(area, canvas.scale());
  const std::string& name = story_->who.empty() ? story_->title : story_->who;
  paintHeading(canvas, bands.heading, tr("The rhythm: %1").arg(oneLine(name)));
  rhythmIn(area, canvas.scale()).paint(canvas, moment.fraction);
  canvas.withOpacity(during(moment.fraction, 0.8, 0.95), [&] {
    overview().review.paint(canvas,
                            takeBottom(bands.body, overview().review.heightIn(canvas.scale())));
  });
}

void StorySlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  paintUncaptioned(canvas, area, moment);
  paintCaption(canvas, SlideBands(area, canvas.scale()).caption, *this, moment);
}

void StorySlide::paintUncaptioned(Canvas& canvas, const QRectF& area, Moment moment) const {
  constexpr double turn = 0.08;
  if (!showsRhythm(moment.step)) {
    paintChapter(canvas, area, moment);
  } else if (moment.fraction < turn) {
    paintChapter(canvas, area, {moment.step.previous()});
    canvas.fadeOut(area, during(moment.fraction, 0, turn));
  } else {
    paintOverview(canvas, area, moment);
    canvas.fadeOut(area, 1 - during(moment.fraction, turn, 2 * turn));
  }
}

} // namespace katascope::story
