#include "widgets/story/StorySlide.h"

#include "core/story/diff/Wrapping.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"
#include "widgets/story/Arrival.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/Panel.h"
#include "widgets/story/PhaseMark.h"
#include "widgets/story/ScorePanel.h"
#include "widgets/story/StoryQuestions.h"
#include "widgets/story/TestList.h"
#include "widgets/story/Timeline.h"
#include "widgets/story/pictures/ComparedScoresPicture.h"
#include "widgets/story/pictures/RhythmPicture.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

double comparisonHeading(const Scale& scale) {
  return scale.font(28) * 1.5;
}

void paintBadge(Canvas& canvas, const QRectF& pill, Phase phase) {
  const QColor colour = colourOf(phase, canvas.theme());
  const double side = pill.height() * 0.6;
  canvas.box(pill, mix(canvas.theme().stage, colour, 0.14), canvas.px(12));
  paintPhaseMark(canvas, centredAt({pill.left() + side * 0.9, pill.center().y()}, {side, side}),
                 phase);
  canvas.text(pill.adjusted(side * 1.7, 0, 0, 0), nameOf(phase),
              {.colour = colour, .size = canvas.font(36), .bold = true, .align = atLeft});
}

/// Returns what is left of the band.
QRectF paintRecoveredMark(Canvas& canvas, QRectF band) {
  const QString words = QCoreApplication::translate("Story", "recovered");
  const TextStyle style{.colour = canvas.theme().bad, .size = canvas.font(28), .bold = true};
  const QRectF chip(band.left(), band.center().y() - style.size * 0.75,
                    canvas.textWidth(words, style) + style.size, style.size * 1.5);
  canvas.outline(chip, style.colour, canvas.px(12), canvas.px(2));
  canvas.text(chip, words, style);
  band.setLeft(chip.right() + canvas.px(20));
  return band;
}

} // namespace

StorySlide::StorySlide(std::shared_ptr<const Story> story, ComparisonScenes scenes)
    : story_(std::move(story)), columns_(columnsOf(*story_)), scenes_(std::move(scenes)) {}

std::shared_ptr<const StorySlide> StorySlide::with(const ChapterView& chapterView) const {
  auto slide = std::make_shared<StorySlide>(*this);
  slide->chapterView_ = chapterView;
  slide->parts_.clear();
  return slide;
}

std::vector<Question> StorySlide::questionsIn(StepRange range) const {
  return questionsOf(*story_, range);
}

std::shared_ptr<const AskableSlide> StorySlide::veiled() const {
  auto slide = std::make_shared<StorySlide>(story_, scenes_);
  slide->isVeiled_ = true;
  return slide;
}

QString StorySlide::caption(Step step) const {
  if (comparedScoresAt(step) != nullptr) {
    return QCoreApplication::translate(
        "Story", "The share of its cases that each road gets right, chapter by chapter.");
  }
  if (showsRhythm(step)) {
    return QCoreApplication::translate(
        "Story",
        "A column is a chapter. Small steps and short reds keep each mistake easy to find.");
  }
  return captionOf(story_->at(step));
}

std::vector<NamedCode> StorySlide::codeAt(Step step) const {
  std::vector<NamedCode> code;
  for (const auto& [name, file] : filesAt(*story_, story_->chapterOf(step))) {
    code.emplace_back(QString::fromUtf8(name), file->lines);
  }
  return code;
}

bool StorySlide::showsRhythm(Step step) const {
  return comparedScoresAt(step) == nullptr &&
         (story_->isClosing(step) ||
          (step == chapterView_.step &&
           std::holds_alternative<ChapterView::RhythmChart>(chapterView_.picture)));
}

const ChapterView::ComparedScores* StorySlide::comparedScoresAt(Step step) const {
  return step == chapterView_.step ? std::get_if<ChapterView::ComparedScores>(&chapterView_.picture)
                                   : nullptr;
}

const Rhythm& StorySlide::rhythm() const {
  if (!rhythm_) {
    rhythm_ = std::make_shared<const Rhythm>(rhythmOf(*story_));
  }
  return *rhythm_;
}

double StorySlide::secondsFor(Step step) const {
  constexpr double charactersReadPerSecond = 20;
  return 3 + std::max(1.5, static_cast<double>(caption(step).size()) / charactersReadPerSecond);
}

std::shared_ptr<const Slide> StorySlide::scrolledBy(int lines, Step step, QSizeF size) const {
  if (story_->isClosing(step)) {
    return nullptr;
  }
  auto slide = std::make_shared<StorySlide>(*this);
  const auto scroll = scrolls_.contains(step) ? std::optional(scrolls_.at(step)) : std::nullopt;
  slide->scrolls_[step] = partsOf(step).code->scrolledBy(
      lines, scroll, codeAreaOf({{}, size}, Scale(size), step), Scale(size));
  return slide;
}

StorySlide::Parts StorySlide::partsOf(Step step) const {
  constexpr std::size_t mostKept = 8;
  if (!parts_.contains(step)) {
    if (parts_.size() == mostKept) {
      parts_.clear();
    }
    parts_[step] = {std::make_shared<ChapterCode>(*story_, step, chapterView_.comparedWith),
                    std::make_shared<ChapterPicture>(
                        *story_, step,
                        step == chapterView_.step ? chapterView_.picture : ChapterView::Picture(),
                        scenes_)};
  }
  return parts_.at(step);
}

QRectF StorySlide::codeAreaOf(const QRectF& area, const Scale& scale, Step step) const {
  const StoryLayout layout = layoutIn(area, scale, {step});
  return chapterView_.comparedWith ? layout.body.adjusted(0, comparisonHeading(scale), 0, 0)
                                   : layout.code;
}

void StorySlide::paintCode(Canvas& canvas, const QRectF& area, Moment moment) const {
  const auto scroll = scrolls_.find(moment.step);
  partsOf(moment.step)
      .code->paint(canvas, codeAreaOf(area, canvas.scale(), moment.step), moment.fraction,
                   scroll == scrolls_.end() ? std::nullopt : std::optional(scroll->second));
}

// The old badge goes at once and the new one comes last, so neither stands beside the other's
// tests.
void StorySlide::paintHeading(Canvas& canvas, QRectF band, Moment moment) const {
  const auto isKnown = [](const Chapter& chapter) { return chapter.phase != Phase::Unknown; };
  if (std::ranges::any_of(story_->chapters, isKnown)) {
    const QRectF pill(band.topLeft(), QSizeF(canvas.font(36) * 6.2, band.height()));
    canvas.box(pill, canvas.theme().panel, canvas.px(12));
    canvas.withOpacity(shownUntil(arrives::code, moment),
                       [&] { paintBadge(canvas, pill, story_->at(moment.step.previous()).phase); });
    canvas.withOpacity(shownFrom(arrives::phase, moment),
                       [&] { paintBadge(canvas, pill, story_->at(moment.step).phase); });
    band.setLeft(pill.right() + canvas.px(20));
  }
  const TextStyle style{.colour = canvas.theme().text,
                        .size = canvas.font(42),
                        .bold = true,
                        .align = atLeft,
                        .overflow = Overflow::Elide};
  const auto paintTitle = [&](Step step) {
    canvas.text(story_->at(step).recovered ? paintRecoveredMark(canvas, band) : band,
                headingOf(*story_, step), style);
  };
  if (!isVeiled_) {
    canvas.crossFade(moment.step.previous(), moment.step, moment.fraction, paintTitle);
    return;
  }
  // A title such as "Make it pass" would be the answer.
  canvas.withOpacity(shownUntil(0, moment), [&] { paintTitle(moment.step.previous()); });
  canvas.withOpacity(shownFrom(arrives::fade, moment) - shownFrom(arrives::tests, moment), [&] {
    canvas.text(band, QCoreApplication::translate("Story", "Chapter %1").arg(moment.step.index + 1),
                style);
  });
  canvas.withOpacity(shownFrom(arrives::tests + arrives::fade, moment),
                     [&] { paintTitle(moment.step); });
}

void StorySlide::paintComparison(Canvas& canvas, const QRectF& area, Step step) const {
  const QRectF code = codeAreaOf(area, canvas.scale(), step);
  const QRectF line(code.topLeft() - QPointF(0, comparisonHeading(canvas.scale())),
                    code.topRight());
  int side = 0;
  for (const Step shown : {std::min(step, chapterView_.comparedWith.value()),
                           std::max(step, chapterView_.comparedWith.value())}) {
    const auto& score = story_->at(shown).score;
    const QString words = (side == 0 ? QStringLiteral("−  ") : QStringLiteral("+  ")) +
                          headingOf(*story_, shown) +
                          (score ? QStringLiteral("  ·  ") + textOf(*score) : QString());
    canvas.text(columnOf(line, side, 2, canvas.px(16)), words,
                {.colour = side == 0 ? canvas.theme().bad : canvas.theme().nowText,
                 .size = canvas.font(28),
                 .bold = true,
                 .align = atLeft,
                 .overflow = Overflow::Elide});
    ++side;
  }
  paintCode(canvas, area, {step});
}

void StorySlide::paintResults(Canvas& canvas, const StoryLayout& layout, Moment moment) const {
  const Panel tests(layout.tests, canvas.scale());
  const Panel picture(layout.picture, canvas.scale());
  const Panel both(layout.tests | layout.picture, canvas.scale());
  const auto lists = [&](Step step) { return !story_->at(step).tests.empty(); };
  const auto paintOf = [&](Step step, double testsShown, double pictureShown) {
    canvas.withOpacity(lists(step) ? testsShown : 0, [&] {
      TestList(tests, canvas.scale(), *story_, step, pictureOf(step)->focus()).paint(canvas);
    });
    canvas.withOpacity(layout.picture.isEmpty() ? 0 : pictureShown, [&] {
      pictureOf(step)->paint(canvas, Panel(layout.pictureOf(story_->at(step)), canvas.scale()));
    });
  };
  tests.paintGround(canvas);
  picture.paintGround(canvas);
  canvas.withOpacity(std::lerp(lists(moment.step.previous()) ? 0 : 1, lists(moment.step) ? 0 : 1,
                               shownFrom(arrives::tests, moment)),
                     [&] { both.paintGround(canvas); });
  // The old picture has gone before the new tests come, since it would contradict them.
  const double cleared = arrives::tests - (isVeiled_ ? 2 : 1) * arrives::fade;
  paintOf(moment.step.previous(), shownUntil(isVeiled_ ? cleared : arrives::tests, moment),
          shownUntil(cleared, moment));
  canvas.withOpacity(isVeiled_ ? shownFrom(arrives::tests - arrives::fade, moment) -
                                     shownFrom(arrives::tests, moment)
                               : 0,
                     [&] { paintAwaitedResult(canvas, both.frame, *story_, moment.step); });
  paintOf(moment.step, shownFrom(arrives::tests, moment), shownFrom(arrives::picture, moment));
  if (!layout.score.isEmpty()) {
    paintScore(canvas, layout.score, *story_, moment);
  }
}

void StorySlide::paintChapter(Canvas& canvas, const QRectF& area, Moment moment) const {
  const StoryLayout layout = layoutIn(area, canvas.scale(), moment);
  paintHeading(canvas, layout.heading, moment);
  Timeline{*story_, layout.timeline, moment, isVeiled_}.paint(canvas, chapterView_.comparedWith);
  if (chapterView_.comparedWith) {
    paintComparison(canvas, area, moment.step);
  } else {
    canvas.withOpacity(shownUntil(arrives::code, moment),
                       [&] { paintCode(canvas, area, {moment.step.previous()}); });
    canvas.withOpacity(shownFrom(arrives::code, moment), [&] { paintCode(canvas, area, moment); });
    paintResults(canvas, layout, moment);
  }
  canvas.withOpacity(layout.credit.isEmpty() ? 0 : shownFrom(arrives::phase, moment), [&] {
    canvas.text(layout.credit, QString::fromStdString(story_->credit),
                {.colour = canvas.theme().muted,
                 .size = canvas.scale().smallestFont(),
                 .overflow = Overflow::Wrap});
  });
}

void StorySlide::paintOverview(Canvas& canvas, const QRectF& area, Moment moment) const {
  const SlideBands bands(area, canvas.scale());
  const ChapterView::ComparedScores* roads = comparedScoresAt(moment.step);
  canvas.text(bands.heading,
              roads ? QCoreApplication::translate("Story", "Roads to the same solution")
                    : QCoreApplication::translate("Story", "The rhythm: %1")
                          .arg(QString::fromStdString(story_->title).left(400).simplified()),
              {.colour = canvas.theme().text,
               .size = canvas.font(42),
               .bold = true,
               .align = atLeft,
               .overflow = Overflow::Elide});
  if (roads) {
    paintComparedScores(canvas, bands.body, *roads);
  } else {
    RhythmPicture{*story_, rhythm(), bands.body}.paint(canvas, moment.fraction);
  }
}

void StorySlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  paintUncaptioned(canvas, area, moment);
  paintCaption(canvas, SlideBands(area, canvas.scale()).caption, *this, moment);
}

void StorySlide::paintUncaptioned(Canvas& canvas, const QRectF& area, Moment moment) const {
  constexpr double turn = 0.08;
  if (!showsRhythm(moment.step) && comparedScoresAt(moment.step) == nullptr) {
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
