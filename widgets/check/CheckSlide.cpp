#include "widgets/check/CheckSlide.h"

#include "widgets/check/CaseMark.h"
#include "widgets/stage/Rects.h"

namespace katascope {

void CheckSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  QRectF rest = area.adjusted(canvas.px(44), canvas.px(26), -canvas.px(44), -canvas.px(24));
  if (!content_.picture) {
    paintMarkAlone(canvas, rest);
    return;
  }
  paintHeading(canvas, takeTop(rest, canvas.font(34) * 1.5, canvas.px(18)));
  if (!content_.hint.isEmpty()) {
    paintHint(canvas, takeBottom(rest, canvas.font(34) * 2.9));
  }
  paintCaption(canvas, takeBottom(rest, canvas.font(38) * 2.6), content_.caption);
  content_.picture->paint(canvas, rest, moment);
}

QString CheckSlide::caption(Step /*step*/) const {
  return (content_.caption + u' ' + content_.hint).trimmed();
}

QString CheckSlide::describe(Moment moment) const {
  return ((content_.heading + u' ' + content_.input).trimmed() + u'\n' +
          (content_.picture ? content_.picture->describe(moment) : QString()))
      .trimmed();
}

void CheckSlide::paintHeading(Canvas& canvas, QRectF band) const {
  const double size = canvas.font(34);
  if (content_.passed) {
    paintCaseMark(
        canvas, centredAt({band.left() + size * 0.6, band.center().y()}, {size * 1.2, size * 1.2}),
        content_.passed);
    band.setLeft(band.left() + size * 1.7);
  }
  const QRectF heading =
      canvas.text(band, content_.heading,
                  {.colour = canvas.theme().text, .size = size, .bold = true, .align = atLeft});
  band.setLeft(heading.right() + size * 0.8);
  if (!content_.input.isEmpty() && band.width() > size) {
    canvas.text(band, content_.input,
                {.colour = canvas.theme().nowText,
                 .size = size,
                 .face = Face::Mono,
                 .align = atLeft,
                 .overflow = Overflow::Elide});
  }
}

void CheckSlide::paintHint(Canvas& canvas, const QRectF& band) const {
  const TextStyle style{
      .colour = canvas.theme().nowText, .size = canvas.font(34), .overflow = Overflow::Wrap};
  const double width =
      std::min(band.width(), canvas.textWidth(content_.hint, style) + style.size * 3);
  const QRectF box = centredAt(band.center(), {width, band.height()});
  canvas.box(box, canvas.theme().nowTint, canvas.px(16));
  canvas.text(box.adjusted(style.size, 0, -style.size, 0), content_.hint, style);
}

void CheckSlide::paintMarkAlone(Canvas& canvas, const QRectF& area) const {
  const double side = canvas.px(220);
  const double top = area.center().y() - canvas.px(250);
  paintCaseMark(canvas, {area.center().x() - side / 2, top, side, side}, content_.passed);
  const QRectF heading(area.left(), top + side + canvas.px(36), area.width(), canvas.px(100));
  canvas.text(heading, content_.heading,
              {.colour = canvas.theme().text, .size = canvas.font(64), .bold = true});
  canvas.text({heading.bottomLeft(), QSizeF(area.width(), canvas.px(140))}, content_.caption,
              {.colour = canvas.theme().text, .size = canvas.font(38), .overflow = Overflow::Wrap});
}

} // namespace katascope
