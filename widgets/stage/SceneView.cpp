#include "widgets/stage/SceneView.h"

#include "widgets/stage/WindowStyle.h"

namespace katascope {

SceneView::SceneView(QWidget* parent) : QWidget(parent) {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setMinimumHeight(170);
  setAccessibleName(tr("Picture"));
}

void SceneView::setScene(std::shared_ptr<const Scene> scene) {
  scene_ = std::move(scene);
  setVisible(scene_ != nullptr);
  announcer_.announce();
  update();
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
  constexpr double narrowestSlide = 800;
  const double slideWidth = std::max(narrowestSlide, std::min(width() * 1.4, height() * 3.0));
  QPainter painter(this);
  paintedText_ = {};
  Canvas canvas(painter, windowTheme(), Scale(QSizeF(slideWidth, slideWidth)), &paintedText_);
  if (scene_) {
    scene_->paint(canvas, rect(), {});
  }
}

} // namespace katascope
