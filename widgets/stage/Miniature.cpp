#include "widgets/stage/Miniature.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/WindowStyle.h"

#include <QMouseEvent>

namespace katascope {

void paintMiniature(QPainter& painter, const Frame& frame, QSizeF original, const QRectF& target,
                    TextLog* log) {
  painter.save();
  painter.setClipRect(target);
  painter.translate(target.topLeft());
  const double factor =
      std::max(target.width() / original.width(), target.height() / original.height());
  painter.scale(factor, factor);
  frame.paint(painter, original, log);
  painter.restore();
}

Miniature::Miniature(const QString& name, QWidget* parent) : QWidget(parent) {
  setAccessibleName(name);
  setMouseTracking(true);
  setMinimumSize(160, 90);
}

void Miniature::setTheme(const Theme* theme) {
  theme_ = theme;
  update();
}

void Miniature::setOriginalSize(QSize size) {
  if (!size.isEmpty() && std::exchange(original_, size) != size) {
    updateGeometry();
    update();
  }
}

void Miniature::display(std::shared_ptr<const Slide> slide, Moment moment) {
  if (slide != slide_ || moment != moment_) {
    slide_ = std::move(slide);
    moment_ = moment;
    update();
  }
}

void Miniature::setOverlay(const SlideOverlay& overlay) {
  overlay_ = overlay;
  update();
}

int Miniature::heightForWidth(int width) const {
  // A tall screen's miniature is made narrow, and leaves room for what stands under it.
  return std::min(width * original_.height() / original_.width(), width * 3 / 4);
}

QRectF Miniature::picture() const {
  const QSize fitted = original_.scaled(size(), Qt::KeepAspectRatio);
  return QRect(QPoint((width() - fitted.width()) / 2, 0), fitted);
}

void Miniature::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (slide_) {
    paintMiniature(painter, {*slide_, theme_ ? *theme_ : windowTheme(), moment_}, original_,
                   picture());
  }
  Canvas canvas(painter, windowTheme(), Scale(size()));
  if (overlay_.blank) {
    painter.fillRect(picture(), faded(Qt::black, 0.8));
    canvas.text(picture(), tr("The screen is blank"),
                {.colour = Qt::white, .size = canvas.font(72), .bold = true});
  } else {
    overlay_.paint(painter, picture());
  }
  canvas.outline(inset(picture(), 0.5), windowTheme().outline, 0, 1);
}

void Miniature::mouseMoveEvent(QMouseEvent* event) {
  emit pointedAt(shareOf(event->position(), picture()));
}

} // namespace katascope
