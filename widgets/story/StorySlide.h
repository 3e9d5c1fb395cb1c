#pragma once

#include "widgets/stage/AskableSlide.h"
#include "widgets/story/ChapterHeading.h"
#include "widgets/story/ChapterPair.h"
#include "widgets/story/ChapterPlan.h"
#include "widgets/story/StoryPages.h"
#include "widgets/story/pictures/Review.h"
#include "widgets/story/pictures/RhythmPicture.h"

#include <map>

namespace katascope::story {

/// A whole story as one slide. Its steps are its chapters, until it is given their further pages.
class StorySlide final : public AskableSlide {
  Q_DECLARE_TR_FUNCTIONS(Story)

public:
  StorySlide(std::shared_ptr<const Story> story, ComparisonScenes scenes);

  /// The same, showing what a reader has asked for.
  std::shared_ptr<const StorySlide> with(const ChapterView& chapterView) const;
  /// The same, with a step for each page of these chapters. The first keeps its step.
  std::shared_ptr<const StorySlide> paged(StepRange chapters) const;
  /// The same, with a step that is a chapter turned to one of its pages.
  std::shared_ptr<const StorySlide> turnedTo(Step step, int page) const;
  /// The same, without the lights that are still to come.
  std::shared_ptr<const StorySlide> withoutLightsToCome() const;

  const Story& story() const { return *story_; }
  const ChapterView& chapterView() const { return chapterView_; }
  int pagesOf(Step chapter) const;
  bool isTurned() const { return turned_ && turned_->page > 0; }
  int pageAt(Step step) const { return placeOf(step).page; }
  StoryLayout layoutIn(const QRectF& area, const Scale& scale, Step step) const;
  ChapterHeading headingIn(const StoryLayout& layout, Moment moment) const;
  /// It lasts until the slide is next used.
  const ChapterPicture& pictureOf(Step step) const {
    return *partsOf(ownStep(step))->plan.picture();
  }
  /// Whether a chart of the whole story takes the place of the chapter.
  bool showsRhythm(Step step) const;
  RhythmPicture rhythmIn(const QRectF& area, const Scale& scale) const;

  int stepCount() const override { return story_->stepCount() + pages_.addedSteps(); }
  Step ownStep(Step step) const override { return pages_.at(step).chapter; }
  QString caption(Step step) const override;
  QString describe(Moment moment) const override;
  std::vector<NamedCode> codeAt(Step step) const override;
  double secondsFor(Step step) const override;
  int uprightHeight(Step step) const override;
  std::shared_ptr<const Slide> scrolledBy(int lines, Step step, QSizeF size) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

  std::vector<Question> questionsIn(StepRange range) const override;
  std::shared_ptr<const AskableSlide> veiled() const override;
  void paintUncaptioned(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  using Place = StoryPages::Place;

  struct Parts {
    ChapterPlan plan;
    /// Only where the chapter is asked about, and only in a comparison.
    std::optional<ChapterPlan> question{};
    std::optional<ChapterPair> pair{};
  };

  struct Overview {
    Rhythm rhythm;
    Review review;
  };

  Place placeOf(Step step) const;
  /// How far the chapter has arrived. It waits on the pages before a question.
  Moment chapterMoment(Moment moment) const;
  std::shared_ptr<const Parts> partsOf(Step chapter) const;
  const Overview& overview() const;
  /// Which page of the question's code this step shows.
  int questionPageAt(Step step) const;
  ChapterCode::View viewAt(Moment moment) const;
  void paintCode(Canvas& canvas, const QRectF& area, Moment moment) const;
  void paintResults(Canvas& canvas, const QRectF& area, Moment moment) const;
  void paintChapter(Canvas& canvas, const QRectF& area, Moment moment) const;
  void paintOverview(Canvas& canvas, const QRectF& area, Moment moment) const;

  std::shared_ptr<const Story> story_;
  int columns_;
  ComparisonScenes scenes_;
  ChapterView chapterView_;
  StoryPages pages_;
  std::optional<Place> turned_;
  /// Until its tests arrive, a chapter shows its code alone.
  bool isVeiled_ = false;
  bool hidesLightsToCome_ = false;
  std::map<Step, int> scrolls_;
  /// Of the few chapters that were painted last.
  mutable std::map<Step, std::shared_ptr<const Parts>> parts_;
  /// Made when it is first shown.
  mutable std::shared_ptr<const Overview> overview_;
};

} // namespace katascope::story
