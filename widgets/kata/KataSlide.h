#pragma once

#include "core/kata/Narrator.h"
#include "core/kata/Panes.h"
#include "widgets/stage/Slide.h"

#include <memory>
#include <optional>

namespace katascope {

/// Where the parts of a kata's slide go. It is the same at every step.
struct KataSlideLayout {
  QRectF picture;
  QRectF reason;
  QRectF caption;

  KataSlideLayout(const QRectF& area, const Scale& scale, Panes panes);
};

/// A kata's picture with its reason: the running code, the variables and the caption.
class KataSlide final : public Slide {
public:
  /// With `explained`, the words are those of that step whatever moment the picture shows.
  KataSlide(std::shared_ptr<const Scene> picture, std::shared_ptr<const Narrator> narrator,
            Panes panes, std::optional<Step> explained = {});

  int stepCount() const override { return narrator_->stepCount(); }
  QString caption(Step step) const override;
  double secondsFor(Step step) const override { return narrator_->secondsFor(step); }
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  std::shared_ptr<const Scene> picture_;
  std::shared_ptr<const Narrator> narrator_;
  Panes panes_;
  std::optional<Step> explained_;
};

} // namespace katascope
