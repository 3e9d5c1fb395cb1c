#include "widgets/kata/KataSlide.h"

#include "widgets/kata/ReasonPanes.h"

namespace katascope {

KataSlideLayout::KataSlideLayout(const QRectF& area, const Scale& scale, Panes panes) {
  const SlideBands bands(area, scale);
  const double width = reasonWidth(bands.body.width(), scale, panes);
  caption = bands.caption;
  if (panes.code && bands.body.width() < 1.15 * bands.body.height()) {
    // Side by side in a narrow slide, both the picture and the code would be too small to read.
    reason = bands.body.adjusted(0, bands.body.height() * 0.64, 0, 0);
    picture = bands.body.adjusted(0, 0, 0, -reason.height() - scale.px(24));
    return;
  }
  reason = bands.body.adjusted(bands.body.width() - width, 0, 0, 0);
  picture = bands.body.adjusted(0, 0, width > 0 ? -width - scale.px(36) : 0, 0);
}

KataSlide::KataSlide(std::shared_ptr<const Scene> picture, std::shared_ptr<const Narrator> narrator,
                     Panes panes, std::optional<Step> explained)
    : picture_(std::move(picture)), narrator_(std::move(narrator)), panes_(panes),
      explained_(explained) {}

QString KataSlide::caption(Step step) const {
  return QString::fromStdString(narrator_->explain(explained_.value_or(step)).caption);
}

void KataSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const KataSlideLayout layout(area, canvas.scale(), panes_);
  canvas.painter().save();
  picture_->paint(canvas, layout.picture, moment);
  canvas.painter().restore();

  const Moment told = explained_ ? Moment{*explained_} : moment;
  const Explanation now = narrator_->explain(told.step);
  if (!layout.reason.isEmpty()) {
    paintReason(canvas, layout.reason, panes_, narrator_->explain(told.step.previous()), now,
                told.fraction);
  }
  paintCaption(canvas, layout.caption, QString::fromStdString(now.caption));
}

} // namespace katascope
