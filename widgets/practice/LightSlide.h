#pragma once

#include "widgets/stage/Slide.h"
#include "widgets/story/ChapterPicture.h"
#include "widgets/story/StoryLayout.h"
#include "widgets/story/Timeline.h"

namespace katascope {

/// A practice as it stands: a large light for its last run, beside that run's tests and score,
/// under a small light for each run.
class LightSlide final : public Slide {
  Q_DECLARE_TR_FUNCTIONS(LightSlide)

public:
  struct Look {
    bool isOutOfDate = false;
    bool isTesting = false;
    bool isScoring = false;
    bool showsSmallestFailure = false;
  };

  LightSlide(std::shared_ptr<const story::Story> practice, const story::ComparisonScenes& scenes,
             Look look);

  story::Timeline timelineIn(const QRectF& area, const Scale& scale) const;

  QString caption(Step step) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  story::StoryLayout layoutIn(const QRectF& area, const Scale& scale) const {
    return {*practice_, columns_, area, scale, {last_}};
  }
  void paintLight(Canvas& canvas, QRectF area) const;
  void paintResults(Canvas& canvas, QRectF area) const;
  void paintScore(Canvas& canvas, const QRectF& frame) const;

  std::shared_ptr<const story::Story> practice_;
  Step last_;
  /// Of its code, which decides where a story's slide has its small lights.
  int columns_;
  const story::Chapter& run_;
  Look look_;
  /// Nothing where the tests pass and no case is asked for.
  std::optional<story::ChapterPicture> picture_;
};

} // namespace katascope
