#include "widgets/stage/Panel.h"

#include "widgets/stage/Rects.h"

namespace katascope {

Panel::Panel(const QRectF& rect, const Scale& scale)
    : frame(rect), content(rect.adjusted(scale.px(20), scale.px(8), -scale.px(20), -scale.px(12))) {
  heading = takeTop(content, scale.font(28) * 1.45);
}

Panel Panel::withoutHeading() const {
  Panel plain = *this;
  plain.content.setTop(heading.top());
  plain.heading = {};
  return plain;
}

void Panel::paintGround(Canvas& canvas) const {
  if (!frame.isEmpty()) {
    canvas.panel(frame);
  }
}

void Panel::paintHeading(Canvas& canvas, const QString& title, const QString& remark,
                         const QColor& remarkColour) const {
  TextStyle style{.colour = canvas.theme().muted,
                  .size = canvas.font(28),
                  .bold = true,
                  .align = atLeft,
                  .overflow = Overflow::Elide};
  const double taken = remark.isEmpty() ? 0 : canvas.textWidth(remark, style) + style.size;
  paintName(canvas, heading.adjusted(0, 0, -taken, 0), title, style);
  style.colour = remarkColour.isValid() ? remarkColour : style.colour;
  style.align = atRight;
  canvas.text(heading, remark, style);
}

void paintName(Canvas& canvas, const QRectF& line, const QString& name, TextStyle style) {
  style.align = atLeft;
  style.overflow = Overflow::Elide;
  const QFontMetricsF smallest(fontOf(style.face, canvas.scale().smallestFont(), style.bold));
  canvas.text(line, smallest.elidedText(name.left(1000), Qt::ElideMiddle, line.width()), style);
}

} // namespace katascope
