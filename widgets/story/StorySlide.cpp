#include "widgets/story/StorySlide.h"

#include "widgets/story/ScorePanel.h"
#include "widgets/story/SideBySide.h"
#include "widgets/story/TestList.h"
#include "widgets/story/Timeline.h"

#include <QCoreApplication>

namespace katascope::story {

StorySlide::StorySlide(std::shared_ptr<const Story> story, ComparisonScenes scenes)
    : owned_(std::move(story)), scenes_(std::move(scenes)) {}

QString StorySlide::caption(Step step) const {
  return QString::fromStdString(story_.at(step).text);
}

double StorySlide::secondsFor(Step step) const {
  constexpr double charactersReadPerSecond = 22;
  return 1.5 + static_cast<double>(caption(step).size()) / charactersReadPerSecond;
}

void StorySlide::setAside(Aside aside) {
  aside_ = std::move(aside);
  if (picture_ && pictureStep_ == aside_.step) {
    picture_->show(aside_.picture);
  }
}

const ChapterPicture& StorySlide::pictureOf(Step step) const {
  if (!picture_ || pictureStep_ != step) {
    picture_.emplace(story_, pictureStep_ = step, scenes_);
    if (step == aside_.step) {
      picture_->show(aside_.picture);
    }
  }
  return *picture_;
}

const ChapterCode& StorySlide::codeOf(Step step) const {
  if (!code_ || codeStep_ != step) {
    code_.emplace(story_, codeStep_ = step);
  }
  return *code_;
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
  rest.setLeft(phase == Phase::Unknown ? rest.left() : name.right() + side * 0.6);
  canvas.text(
      rest, headingOf(story_, step),
      {.colour = canvas.theme().text, .size = canvas.font(36), .bold = true, .align = atLeft});
}

void StorySlide::paintFooter(Canvas& canvas, const QRectF& area, Step step) const {
  const QString words = step.index + 1 == stepCount() && !story_.credit.empty()
                            ? QString::fromStdString(story_.credit)
                            : QCoreApplication::translate("Story", "%1  ·  chapter %2 of %3")
                                  .arg(QString::fromStdString(story_.title))
                                  .arg(step.index + 1)
                                  .arg(stepCount());
  canvas.text(area, words, {.colour = canvas.theme().muted, .size = canvas.font(20)});
}

void StorySlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const Scale& scale = canvas.scale();
  const StoryLayout layout = layoutIn(area, scale);
  const std::optional<int> scroll = moment.step == aside_.step ? scroll_ : std::nullopt;
  paintHeading(canvas, layout.heading, moment.step);
  Timeline{story_, layout.timeline}.paint(canvas, moment, aside_.comparedWith);
  if (aside_.comparedWith) {
    SideBySide(story_, moment.step, *aside_.comparedWith, layout.body, scale).paint(canvas, scroll);
  } else {
    codeOf(moment.step).paint(canvas, Panel(layout.code, scale), columns_, moment.fraction, scroll);
    const Step settled = settledStep(moment);
    const ChapterPicture& picture = pictureOf(settled);
    if (!layout.tests.isEmpty()) {
      TestList(Panel(layout.tests, scale), scale, story_, settled, picture.focus()).paint(canvas);
    }
    if (!layout.picture.isEmpty()) {
      picture.paint(canvas, Panel(layout.picture, scale));
    }
    if (!layout.score.isEmpty()) {
      paintScore(canvas, layout.score, story_, moment);
    }
  }
  paintCaption(canvas, layout.caption, caption(moment.step));
  paintFooter(canvas, layout.footer, moment.step);
}

} // namespace katascope::story
