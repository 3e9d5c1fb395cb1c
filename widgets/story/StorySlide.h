#pragma once

#include "widgets/stage/Slide.h"
#include "widgets/story/ChapterCode.h"
#include "widgets/story/ChapterPicture.h"
#include "widgets/story/StoryLayout.h"

namespace katascope::story {

/// A whole story as one slide, whose steps are its chapters.
class StorySlide final : public Slide {
public:
  StorySlide(std::shared_ptr<const Story> story, ComparisonScenes scenes);

  const Story& story() const { return story_; }
  int codeColumns() const { return columns_; }
  StoryLayout layoutIn(const QRectF& area, const Scale& scale) const {
    return {story_, columns_, area, scale};
  }

  int stepCount() const override { return story_.stepCount(); }
  QString caption(Step step) const override;
  double secondsFor(Step step) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

  const Aside& aside() const { return aside_; }
  void setAside(Aside aside);
  /// The first line of code in view, where the reader has chosen it. It applies to the aside's
  /// chapter.
  void setScroll(std::optional<int> line) { scroll_ = line; }

  /// Each lasts until another chapter's is asked for.
  const ChapterPicture& pictureOf(Step step) const;
  const ChapterCode& codeOf(Step step) const;

private:
  void paintHeading(Canvas& canvas, const QRectF& area, Step step) const;
  void paintFooter(Canvas& canvas, const QRectF& area, Step step) const;

  std::shared_ptr<const Story> owned_;
  const Story& story_ = *owned_;
  int columns_ = codeColumnsOf(story_);
  ComparisonScenes scenes_;
  Aside aside_;
  std::optional<int> scroll_;
  /// Those of the chapter on stage.
  mutable std::optional<ChapterPicture> picture_;
  mutable Step pictureStep_;
  mutable std::optional<ChapterCode> code_;
  mutable Step codeStep_;
};

} // namespace katascope::story
