#pragma once

#include "widgets/stage/Slide.h"
#include "widgets/story/ChapterRun.h"

namespace katascope::story {

/// A whole story as one slide, whose steps are its chapters. The story must outlive it.
/// It counts no score: those that are not known yet show as being counted.
class StorySlide final : public Slide {
public:
  StorySlide(const Story& story, ComparisonScenes scenes);

  int stepCount() const override { return story_.stepCount(); }
  QString caption(Step step) const override;
  double secondsFor(Step step) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

  const Aside& aside() const { return aside_; }
  void setAside(Aside aside);
  /// The first line of code in view, where the reader has chosen it. It applies to the aside's
  /// chapter.
  void setScroll(std::optional<int> line) { scroll_ = line; }

  /// Runs the chapter's tests, unless it is on stage already.
  const ChapterRun& runOf(Step step) const;

private:
  void paintHeading(Canvas& canvas, const QRectF& area, Step step) const;
  void paintFooter(Canvas& canvas, const QRectF& area, Step step) const;

  const Story& story_;
  ComparisonScenes scenes_;
  Aside aside_;
  std::optional<int> scroll_;
  /// Only the chapter on stage has results.
  mutable std::optional<ChapterRun> run_;
  mutable Step runStep_;
};

} // namespace katascope::story
