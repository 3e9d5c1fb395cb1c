#include "widgets/kata/KataWidget.h"

namespace katascope {

PictureArea KataWidget::pictureArea() const {
  return slide() ? dynamic_cast<const KataSlide&>(*slide()).layoutIn(rect(), scale()).picture
                 : PictureArea{rect()};
}

void KataWidget::setPanes(const Panes& panes) {
  panes_ = panes;
  if (picture_) {
    showPicture(picture_, narrator_, explained_);
  }
}

void KataWidget::showPicture(std::shared_ptr<const KataScene> picture,
                             std::shared_ptr<const Narrator> narrator,
                             std::optional<Step> explained) {
  picture_ = std::move(picture);
  narrator_ = std::move(narrator);
  explained_ = explained;
  setSlide(std::make_shared<KataSlide>(heading_, picture_, narrator_, panes_, explained_));
}

} // namespace katascope
