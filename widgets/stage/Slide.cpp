#include "widgets/stage/Slide.h"

#include "core/kata/Text.h"
#include "widgets/stage/Rects.h"

namespace katascope {

NamedCode::NamedCode(QString title, const Lines& lines)
    : name(std::move(title)), text(QString::fromStdString(join(lines, "\n") + '\n')) {}

QString Slide::wordsAt(Step step) const {
  return (caption(step) + u'\n' + describe({step})).trimmed();
}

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
  paint(painter, fullSlide, &log);
}

QImage Frame::image(QSize size, TextLog* log) const {
  QImage result(size, QImage::Format_RGB32);
  QPainter painter(&result);
  paint(painter, size, log);
  return result;
}

SlideBands::SlideBands(const QRectF& area, const Scale& scale)
    : body(area.adjusted(scale.px(40), scale.px(20), -scale.px(40), -scale.px(8))) {
  if (scale.isUpright()) {
    // A tall slide is scrolled, so its caption comes first.
    body = inset(area, scale.px(14));
    heading = takeTop(body, scale.px(104));
    caption = takeTop(body, scale.px(156), scale.px(8));
    return;
  }
  heading = takeTop(body, scale.px(56), scale.px(10));
  // A slide that is narrow for its height has room for a third line, and needs it.
  caption = takeBottom(body, scale.px(area.width() < scale.px(1570) ? 136 : 94), scale.px(6));
}

void paintHeading(Canvas& canvas, QRectF band, const QString& title, const QString& remark) {
  const TextStyle large{.colour = canvas.theme().text,
                        .size = canvas.font(44),
                        .bold = true,
                        .align = atLeft,
                        .overflow = Overflow::Elide};
  TextStyle small = large;
  small.colour = canvas.theme().muted;
  small.size = canvas.font(32);
  small.bold = false;
  if (canvas.scale().isUpright()) {
    canvas.text(takeTop(band, band.height() * 0.56), title, large);
    canvas.text(band, remark, small);
    return;
  }
  band.setLeft(
      canvas.text(band.adjusted(0, 0, remark.isEmpty() ? 0 : -band.width() * 0.3, 0), title, large)
          .right() +
      canvas.px(28));
  canvas.text(band.translated(0, capitalHeight * (large.size - small.size) / 2), remark, small);
}

void paintCaption(Canvas& canvas, const QRectF& band, const Slide& slide, Moment moment) {
  const QString now = slide.caption(moment.step);
  canvas.crossFade(moment.atRest() ? now : slide.caption(moment.step.previous()), now,
                   moment.fraction,
                   [&](const QString& words) { paintCaption(canvas, band, words); });
}

void paintCaption(Canvas& canvas, const QRectF& band, const QString& caption) {
  const TextStyle style{
      .colour = canvas.theme().text, .size = canvas.font(38), .overflow = Overflow::Wrap};
  // Two lines are made about equally long, so that no word is left alone on the second.
  const double length = canvas.textWidth(caption, style);
  const double width = length > band.width() && !canvas.scale().isUpright()
                           ? std::min(band.width(), length * 0.62)
                           : band.width();
  canvas.text(centredAt(band.center(), {width, band.height()}), caption, style);
}

} // namespace katascope
