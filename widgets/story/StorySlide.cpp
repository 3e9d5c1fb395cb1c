#include "widgets/story/StorySlide.h"

#include "core/story/Printing.h"
#include "core/story/diff/Wrapping.h"
#include "core/story/review/Highlights.h"
#include "core/story/review/Prediction.h"
#include "widgets/stage/Rects.h"
#include "widgets/story/Arrival.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/StoryQuestions.h"

namespace katascope::story {

StorySlide::StorySlide(std::shared_ptr<const Story> story, ComparisonScenes scenes)
    : story_(std::move(story)), columns_(columnsOf(*story_)), scenes_(std::move(scenes)) {}

std::shared_ptr<const StorySlide> StorySlide::with(const ChapterView& chapterView) const {
  auto slide = std::make_shared<StorySlide>(*this);
  slide->chapterView_ = chapterView;
  slide->turned_.reset();
  slide->parts_.clear();
  return slide;
}

std::shared_ptr<const StorySlide> StorySlide::paged(StepRange chapters) const {
  auto slide = std::make_shared<StorySlide>(*this);
  for (Step chapter = chapters.first; chapter <= chapters.last; chapter = chapter.next()) {
    const auto question = showsRhythm(chapter) ? std::nullopt : partsOf(chapter)->question;
    slide->pages_.add(chapter, question ? question->code().pageCount() - 1 : 0, pagesOf(chapter));
  }
  slide->parts_ = parts_;
  return slide;
}

std::shared_ptr<const StorySlide> StorySlide::turnedTo(Step step, int page) const {
  auto slide = std::make_shared<StorySlide>(*this);
  slide->turned_ = {step, page};
  return slide;
}

std::shared_ptr<const StorySlide> StorySlide::withoutLightsToCome() const {
  auto slide = std::make_shared<StorySlide>(*this);
  slide->hidesLightsToCome_ = true;
  return slide;
}

std::shared_ptr<const AskableSlide> StorySlide::veiled() const {
  auto slide = std::make_shared<StorySlide>(*this);
  slide->isVeiled_ = slide->hidesLightsToCome_ = true;
  slide->parts_.clear();
  return slide;
}

std::vector<Question> StorySlide::questionsIn(StepRange range) const {
  std::vector<Question> questions;
  for (Step step = range.first; step <= range.last && !chapterView_.comparedWith;
       step = step.next()) {
    if (auto question = pageAt(step) == 0 && !showsRhythm(step)
                            ? questionOn(*story_, ownStep(step), step)
                            : std::nullopt) {
      questions.push_back(std::move(*question));
    }
  }
  return questions;
}

StorySlide::Place StorySlide::placeOf(Step step) const {
  return turned_ && turned_->chapter == step ? *turned_ : pages_.at(step);
}

int StorySlide::pagesOf(Step chapter) const {
  if (showsRhythm(chapter)) {
    return 1;
  }
  const auto parts = partsOf(chapter);
  return std::max(parts->pair ? parts->pair->pageCount() : parts->plan.code().pageCount(),
                  static_cast<int>(captionsOf(story_->at(chapter)).size()));
}

Moment StorySlide::chapterMoment(Moment moment) const {
  const auto [chapter, page] = placeOf(moment.step);
  const bool goesOn = moment.step.index > 0 && ownStep(moment.step.previous()) == chapter;
  const double fraction = std::max(goesOn ? arrives::tests : 0, moment.fraction);
  if (page < 0) {
    return {chapter, std::min(fraction, arrives::tests)};
  }
  return {chapter, page > 0 ? 1 : fraction};
}

int StorySlide::questionPageAt(Step step) const {
  const bool hasPagesBefore = pageAt(step) < 0 || pageAt(step.previous()) < 0;
  return hasPagesBefore
             ? partsOf(ownStep(step))->question.value().code().pageCount() - 1 + pageAt(step)
             : 0;
}

std::shared_ptr<const StorySlide::Parts> StorySlide::partsOf(Step chapter) const {
  constexpr std::size_t mostKept = 8;
  chapter = story_->chapterOf(chapter);
  if (!parts_.contains(chapter)) {
    if (parts_.size() == mostKept) {
      parts_.clear();
    }
    const ChapterView& view = chapterView_;
    Parts parts{ChapterPlan::of(*story_, chapter, columns_,
                                chapter == view.step ? view.picture : ChapterView::Picture(),
                                scenes_, isVeiled_)};
    if (view.comparedWith) {
      parts.pair.emplace(ChapterPair::Side{story_.get(), chapter},
                         ChapterPair::Side{(view.comparedStory ? view.comparedStory : story_).get(),
                                           *view.comparedWith},
                         parts.plan.layoutIn({{}, fullSlide}, Scale(fullSlide)).body);
    } else if (isVeiled_ && predictionAt(*story_, chapter)) {
      parts.question = ChapterPlan::beforeQuestion(*story_, chapter, columns_);
    }
    parts_[chapter] = std::make_shared<const Parts>(std::move(parts));
  }
  return parts_.at(chapter);
}

StoryLayout StorySlide::layoutIn(const QRectF& area, const Scale& scale, Step step) const {
  return partsOf(ownStep(step))->plan.layoutIn(area, scale);
}

ChapterHeading StorySlide::headingIn(const StoryLayout& layout, Moment moment) const {
  const Moment arrived = chapterMoment(moment);
  const auto& question = partsOf(arrived.step)->question;
  const bool asks = question && arrived.fraction <= arrives::tests;
  const int count = asks ? question->code().pageCount() : pagesOf(arrived.step);
  const int page = asks ? questionPageAt(moment.step) : pageAt(moment.step);
  return {*story_, layout.heading, arrived, isVeiled_,
          count > 1 ? tr("Page %1 of %2").arg(page + 1).arg(count) : QString()};
}

bool StorySlide::showsRhythm(Step step) const {
  return story_->isClosing(ownStep(step)) ||
         (ownStep(step) == chapterView_.step &&
          std::holds_alternative<ChapterView::RhythmChart>(chapterView_.picture));
}

const StorySlide::Overview& StorySlide::overview() const {
  if (!overview_) {
    const Rhythm rhythm = rhythmOf(*story_);
    overview_ = std::make_shared<const Overview>(Overview{rhythm, Review(*story_, rhythm)});
  }
  return *overview_;
}

RhythmPicture StorySlide::rhythmIn(const QRectF& area, const Scale& scale) const {
  const double review = overview().review.heightIn(scale);
  return {*story_, overview().rhythm,
          SlideBands(area, scale).body.adjusted(0, 0, 0, review > 0 ? -review - scale.px(16) : 0)};
}

QString StorySlide::caption(Step step) const {
  if (showsRhythm(step)) {
    return tr("A column is a chapter. Small steps and short reds keep each mistake easy to find.");
  }
  if (pageAt(step) < 0) {
    return tr("Read on: a question about this code is coming.");
  }
  const QStringList pieces = captionsOf(story_->at(ownStep(step)));
  return pieces.value(pageAt(step), pieces.back());
}

QString StorySlide::describe(Moment moment) const {
  const Moment arrived = chapterMoment(moment);
  const int page = pageAt(moment.step);
  QStringList parts;
  if (showsRhythm(moment.step)) {
    parts << tr("The rhythm: %1.").arg(QString::fromStdString(tallyOf(*story_)));
    for (const Highlight& one : highlightsOf(*story_, overview().rhythm)) {
      parts
          << tr("Chapter %1: %2.").arg(one.chapter.index + 1).arg(QString::fromStdString(one.fact));
    }
    parts << overview().review.describe();
  } else if (const auto own = partsOf(arrived.step); own->pair) {
    parts << own->pair->describe(page);
  } else if (own->question && arrived.fraction <= arrives::tests) {
    parts << tr("Chapter %1").arg(arrived.step.index + 1)
          << own->question->code().describe(questionPageAt(moment.step), true);
  } else {
    const bool showsResults = page == 0 && story_->at(arrived.step).show.results;
    parts << headingOf(*story_, arrived.step)
          << (showsResults ? resultsTold(*story_, arrived.step) : QString())
          << own->plan.code().describe(page, false)
          << (showsResults ? own->plan.picture()->describe() : QString());
  }
  parts.removeAll(QString());
  return parts.join(u'\n');
}

std::vector<NamedCode> StorySlide::codeAt(Step step) const {
  std::vector<NamedCode> code;
  for (const auto& [name, file] : filesAt(*story_, story_->chapterOf(ownStep(step)))) {
    code.emplace_back(QString::fromUtf8(name), file->lines);
  }
  return code;
}

double StorySlide::secondsFor(Step step) const {
  constexpr double charactersReadPerSecond = 20;
  return 3 + std::max(1.5, static_cast<double>(caption(step).size()) / charactersReadPerSecond);
}

int StorySlide::uprightHeight(Step step) const {
  const Scale scale(uprightSlide);
  if (showsRhythm(step)) {
    return 760 + qCeil(overview().review.heightIn(scale));
  }
  const auto parts = partsOf(ownStep(step));
  if (parts->pair) {
    const QRectF body = parts->plan.layoutIn({{}, uprightSlide}, scale).body;
    return uprightSlide.height() +
           qCeil(std::max(0.0, parts->pair->heightIn(body.width(), scale, pageAt(step)) -
                                   body.height()));
  }
  return std::max(pageAt(step) >= 0 ? parts->plan.uprightHeight(pageAt(step)) : 0,
                  parts->question && pageAt(step) <= 0
                      ? parts->question->uprightHeight(questionPageAt(step))
                      : 0);
}

std::shared_ptr<const Slide> StorySlide::scrolledBy(int lines, Step step, QSizeF size) const {
  if (showsRhythm(step)) {
    return nullptr;
  }
  const auto parts = partsOf(ownStep(step));
  const ChapterPlan& plan = parts->question ? *parts->question : parts->plan;
  const StoryLayout layout = plan.layoutIn({{}, size}, Scale(size));
  const auto scroll = viewAt({step}).scroll;
  auto slide = std::make_shared<StorySlide>(*this);
  slide->scrolls_[step] = parts->pair
                              ? parts->pair->scrolledBy(lines, scroll, layout.body, Scale(size))
                              : plan.code().scrolledBy(lines, scroll, layout.code, Scale(size));
  return slide;
}

ChapterCode::View StorySlide::viewAt(Moment moment) const {
  const auto scroll = scrolls_.find(moment.step);
  return {std::max(0, pageAt(moment.step)), moment.fraction,
          scroll == scrolls_.end() ? std::nullopt : std::optional(scroll->second)};
}

} // namespace katascope::story
