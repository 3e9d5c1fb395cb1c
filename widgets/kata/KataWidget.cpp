#include "widgets/kata/KataWidget.h"

#include "widgets/kata/KataSlide.h"

namespace katascope {

QRectF KataWidget::pictureArea() const {
  return KataSlideLayout(rect(), scale(), panes_).picture;
}

void KataWidget::setPanes(Panes panes) {
  panes_ = panes;
  if (picture_) {
    showPicture(picture_, narrator_, explained_);
  }
}

void KataWidget::showPicture(std::shared_ptr<const Scene> picture,
                             std::shared_ptr<const Narrator> narrator,
                             std::optional<Step> explained) {
  picture_ = std::move(picture);
  narrator_ = std::move(narrator);
  explained_ = explained;
  setSlide(std::make_shared<KataSlide>(picture_, narrator_, panes_, explained_));
}

} // namespace katascope
