#include "widgets/dojo/BoardSlide.h"

#include "core/story/Printing.h"
#include "widgets/dojo/ScoreLines.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/TimerFace.h"
#include "widgets/stage/Words.h"
#include "widgets/story/ChapterWords.h"

namespace katascope::story {
namespace {

QString sentenceOn(const Dojo& dojo, DojoPlace place, const std::string& fact) {
  return shortened(QString::fromStdString(dojo.nameOf(place) + ": " + fact).simplified(), 210) +
         u'.';
}

} // namespace

BoardRows BoardSlide::rowsIn(QSizeF size, Step step) const {
  return {dojo(), viewAt(step), SlideBands({{}, size}, Scale(size)).body};
}

int BoardSlide::stepCount() const {
  return std::max(1, (dojo().rowCount() + BoardView::mostRows - 1) / BoardView::mostRows);
}

QString BoardSlide::caption(Step step) const {
  if (dojo().rowCount() == 0) {
    return tr("No pair has saved a run yet. Each gets its row here as soon as it does.");
  }
  if (const auto place = viewAt(step).selected) {
    const DojoRow& row = dojo().at(place->row);
    const Highlight* weightiest = nullptr;
    for (const Highlight& one : row.highlights) {
      if (one.chapter == place->chapter &&
          (weightiest == nullptr || one.weight > weightiest->weight)) {
        weightiest = &one;
      }
    }
    const Chapter& chapter = row.story->at(place->chapter);
    return sentenceOn(dojo(), *place, weightiest != nullptr ? weightiest->fact : chapter.title);
  }
  if (content_.showsScores) {
    return dojo().isTimed()
               ? tr("The share of its cases that each gets right, as the time passes.")
               : tr("The share of its cases that each gets right, chapter by chapter.");
  }
  return tr("Each light is one run of the tests. A ring marks a moment to talk about.");
}

QString BoardSlide::extentAt(Step step) const {
  const int count = dojo().rowCount();
  const BoardView view = viewAt(step);
  QString words = (count == 1 ? tr("%1 pair") : tr("%1 pairs")).arg(count);
  if (count > BoardView::mostRows) {
    words = tr("pairs %1 to %2 of %3")
                .arg(view.top + 1)
                .arg(view.top + view.countIn(dojo()))
                .arg(count);
  }
  if (dojo().clock().secondsAtWork() > 0) {
    words += QStringLiteral(", ") +
             QString::fromStdString(durationText(dojo().clock().secondsAtWork())) +
             (dojo().clock().pauses().empty() ? QString() : tr(" without the pauses"));
  }
  return content_.areRoads ? QString() : words;
}

QString BoardSlide::describe(Moment moment) const {
  const BoardView view = viewAt(moment.step);
  if (const auto place = view.selected) {
    return resultsTold(*dojo().at(place->row).story, place->chapter);
  }
  QStringList parts{(content_.title + QStringLiteral(". ") + extentAt(moment.step)).trimmed()};
  for (int row = view.top; row < view.top + view.countIn(dojo()); ++row) {
    const DojoRow& told = dojo().at(row);
    parts << QString::fromStdString(told.who + ": " + tallyOf(*told.story) + "; ") +
                 progressOf(dojo(), row) + u'.';
    for (const Highlight& one : told.highlights) {
      if (one.standsOut() && !content_.showsScores) {
        parts << sentenceOn(dojo(), {row, one.chapter}, one.fact);
      }
    }
  }
  return (parts.join(u'\n') + u'\n' + (timer_ ? wordsOf(*timer_) : QString())).trimmed();
}

int BoardSlide::uprightHeight(Step step) const {
  const int count = content_.showsScores ? viewAt(step).countIn(dojo())
                                         : std::min(dojo().rowCount(), BoardView::mostRows);
  return std::max(uprightSlide.height(),
                  content_.showsScores ? 480 + 30 * count : 190 + 76 * count);
}

std::shared_ptr<const Slide> BoardSlide::withTimer(const TimerState& state) const {
  auto slide = std::make_shared<BoardSlide>(*this);
  slide->timer_ = state;
  return slide;
}

void BoardSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  SlideBands bands(area, canvas.scale());
  if (timer_ && canvas.scale().isUpright()) {
    paintTimer(canvas, takeTop(bands.body, canvas.px(70), canvas.px(10)), *timer_);
  } else if (timer_) {
    const double width =
        canvas.px(timer_->timer.turn || timer_->isPaused || timer_->left() == 0 ? 560 : 220);
    paintTimer(canvas, bands.heading.adjusted(bands.heading.width() - width, 0, 0, 0), *timer_);
    bands.heading.setRight(bands.heading.right() - width - canvas.px(20));
  }
  paintHeading(canvas, bands.heading, content_.title, extentAt(moment.step));
  paintCaption(canvas, bands.caption, caption(moment.step));
  if (content_.showsScores) {
    paintScoreLines(canvas, bands.body, dojo(), viewAt(moment.step));
  } else if (dojo().rowCount() > 0) {
    BoardRows{dojo(), viewAt(moment.step), bands.body}.paint(canvas);
  }
}

} // namespace katascope::story
