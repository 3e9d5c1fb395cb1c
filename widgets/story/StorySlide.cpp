#include "widgets/story/StorySlide.h"

#include "widgets/story/CodeChange.h"
#include "widgets/story/ScorePanel.h"
#include "widgets/story/SideBySide.h"
#include "widgets/story/StoryLayout.h"
#include "widgets/story/TestList.h"
#include "widgets/story/Timeline.h"

#include <QCoreApplication>

namespace katascope::story {

StorySlide::StorySlide(const Story& story, ComparisonScenes scenes)
    : story_(story), scenes_(std::move(scenes)) {}

QString StorySlide::caption(Step step) const {
  return QString::fromStdString(story_.at(step).text);
}

double StorySlide::secondsFor(Step step) const {
  constexpr double charactersReadPerSecond = 22;
  return 1.5 + static_cast<double>(caption(step).size()) / charactersReadPerSecond;
}

void StorySlide::setAside(Aside aside) {
  aside_ = std::move(aside);
  if (run_ && runStep_ == aside_.step) {
    run_->show(aside_.picture);
  }
}

const ChapterRun& StorySlide::runOf(Step step) const {
  if (!run_ || runStep_ != step) {
    runStep_ = step;
    run_.emplace(story_.at(step), scenes_);
    if (step == aside_.step) {
      run_->show(aside_.picture);
    }
  }
  return *run_;
}

void StorySlide::paintHeading(Canvas& canvas, const QRectF& area, Step step) const {
  const Phase phase = story_.at(step).phase;
  const double side = area.height() * 0.62;
  paintPhaseMark(canvas, {area.left(), area.center().y() - side / 2, side, side}, phase);
  QRectF rest = area.adjusted(side * 1.3, 0, 0, 0);
  const QRectF name = canvas.text(rest, nameOf(phase),
                                  {.colour = colourOf(phase, canvas.theme()),
                                   .size = canvas.font(36),
                                   .bold = true,
                                   .align = atLeft});
  rest.setLeft(name.right() + side * 0.6);
  canvas.text(
      rest, headingOf(story_, step),
      {.colour = canvas.theme().text, .size = canvas.font(36), .bold = true, .align = atLeft});
}

void StorySlide::paintFooter(Canvas& canvas, const QRectF& area, Step step) const {
  const QString words = step.index + 1 == stepCount()
                            ? QString::fromStdString(story_.credit)
                            : QCoreApplication::translate("Story", "%1  ·  chapter %2 of %3")
                                  .arg(QString::fromStdString(story_.title))
                                  .arg(step.index + 1)
                                  .arg(stepCount());
  canvas.text(area, words, {.colour = canvas.theme().muted, .size = canvas.font(20)});
}

void StorySlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const Scale& scale = canvas.scale();
  const StoryLayout layout(story_, area, scale);
  const std::optional<int> scroll = moment.step == aside_.step ? scroll_ : std::nullopt;
  paintHeading(canvas, layout.heading, moment.step);
  Timeline{story_, layout.timeline}.paint(canvas, moment, aside_.comparedWith);
  if (aside_.comparedWith) {
    SideBySide(story_, moment.step, *aside_.comparedWith, layout.body, scale).paint(canvas, scroll);
  } else {
    paintChapterCode(canvas, Panel(layout.code, scale), story_, moment, scroll);
    const ChapterRun& run = runOf(settledStep(moment));
    TestList(Panel(layout.tests, scale), scale, run.results(), run.focus()).paint(canvas);
    run.paintPicture(canvas, Panel(layout.picture, scale));
    paintScore(canvas, layout.score, story_, moment);
  }
  paintCaption(canvas, layout.caption, caption(moment.step));
  paintFooter(canvas, layout.footer, moment.step);
}

} // namespace katascope::story
