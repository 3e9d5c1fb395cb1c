#include "widgets/stage/Slide.h"

#include "widgets/stage/Motion.h"

namespace katascope {

void Frame::paint(QPainter& painter, QSizeF size, TextLog* log) const {
  painter.save();
  painter.fillRect(QRectF({}, size), theme.stage);
  Canvas canvas(painter, theme, Scale(size), log);
  slide.paint(canvas, QRectF({}, size), moment);
  painter.restore();
}

void Frame::logText(TextLog& log) const {
  QImage scrap(1, 1, QImage::Format_RGB32);
  QPainter painter(&scrap);
  paint(painter, {1920, 1080}, &log);
}

QImage Frame::image(QSize size, TextLog* log) const {
  QImage result(size, QImage::Format_RGB32);
  QPainter painter(&result);
  paint(painter, size, log);
  return result;
}

SlideBands::SlideBands(const QRectF& area, const Scale& scale) {
  const QRectF inner = area.adjusted(scale.px(44), scale.px(36), -scale.px(44), -scale.px(20));
  const double twoLines = scale.px(108);
  caption = QRectF(inner.left(), inner.bottom() - twoLines, inner.width(), twoLines);
  body = inner.adjusted(0, 0, 0, -twoLines - scale.px(16));
}

void paintCaption(Canvas& canvas, const QRectF& band, const QString& caption) {
  const TextStyle style{
      .colour = canvas.theme().text, .size = canvas.font(38), .overflow = Overflow::Wrap};
  // Two lines are made about equally long, so that no word is left alone on the second.
  const double length = canvas.textWidth(caption, style);
  const double width = length > band.width() ? std::min(band.width(), length * 0.62) : band.width();
  canvas.text(centredAt(band.center(), {width, band.height()}), caption, style);
}

} // namespace katascope
