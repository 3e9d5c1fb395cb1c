#pragma once

#include "core/story/review/Rhythm.h"
#include "widgets/stage/AskableSlide.h"
#include "widgets/story/ChapterCode.h"
#include "widgets/story/StoryLayout.h"
#include "widgets/story/pictures/ChapterPicture.h"

namespace katascope::story {

/// A whole story as one slide, whose steps are its chapters.
class StorySlide final : public AskableSlide {
public:
  StorySlide(std::shared_ptr<const Story> story, ComparisonScenes scenes);

  /// The same, showing what a reader has asked for.
  std::shared_ptr<const StorySlide> with(const ChapterView& chapterView) const;
  const Story& story() const { return *story_; }
  const ChapterView& chapterView() const { return chapterView_; }
  StoryLayout layoutIn(const QRectF& area, const Scale& scale, Moment moment) const {
    return {*story_, columns_, area, scale, moment};
  }
  std::shared_ptr<const ChapterPicture> pictureOf(Step step) const { return partsOf(step).picture; }
  /// Whether a chart of the whole story takes the place of the chapter.
  bool showsRhythm(Step step) const;
  const ChapterView::ComparedScores* comparedScoresAt(Step step) const;
  const Rhythm& rhythm() const;

  int stepCount() const override { return story_->stepCount(); }
  QString caption(Step step) const override;
  std::vector<NamedCode> codeAt(Step step) const override;
  double secondsFor(Step step) const override;
  std::shared_ptr<const Slide> scrolledBy(int lines, Step step, QSizeF size) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

  std::vector<Question> questionsIn(StepRange range) const override;
  std::shared_ptr<const AskableSlide> veiled() const override;
  void paintUncaptioned(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  struct Parts {
    std::shared_ptr<const ChapterCode> code;
    std::shared_ptr<const ChapterPicture> picture;
  };

  Parts partsOf(Step step) const;
  QRectF codeAreaOf(const QRectF& area, const Scale& scale, Step step) const;
  void paintCode(Canvas& canvas, const QRectF& area, Moment moment) const;
  void paintHeading(Canvas& canvas, QRectF band, Moment moment) const;
  void paintComparison(Canvas& canvas, const QRectF& area, Step step) const;
  void paintChapter(Canvas& canvas, const QRectF& area, Moment moment) const;
  void paintOverview(Canvas& canvas, const QRectF& area, Moment moment) const;
  void paintResults(Canvas& canvas, const StoryLayout& layout, Moment moment) const;

  std::shared_ptr<const Story> story_;
  int columns_;
  ComparisonScenes scenes_;
  ChapterView chapterView_;
  /// Until its tests arrive, a chapter shows its code alone.
  bool isVeiled_ = false;
  std::map<Step, int> scrolls_;
  /// Of the few chapters that were painted last.
  mutable std::map<Step, Parts> parts_;
  /// Made when it is first shown.
  mutable std::shared_ptr<const Rhythm> rhythm_;
};

} // namespace katascope::story
