#include "widgets/story/Drawing.h"

#include "core/kata/Text.h"
#include "widgets/stage/Motion.h"

#include <QCoreApplication>

namespace katascope::story {

QString headingOf(const Story& story, Step step) {
  if (story.isClosing(step)) {
    return QCoreApplication::translate("Story", "The rhythm");
  }
  return QStringLiteral("%1. %2")
      .arg(step.index + 1)
      .arg(QString::fromStdString(story.at(step).title).left(400).simplified());
}

QString captionOf(const Chapter& chapter) {
  constexpr qsizetype longestHeading = 48;
  QString words = QString::fromStdString(chapter.text);
  if (const QString title = QString::fromStdString(chapter.title);
      words.isEmpty() && chapter.recovered) {
    words = QCoreApplication::translate(
        "Story",
        "Nobody committed this red. It is the next chapter's tests, run on the code before them.");
  } else if (words.isEmpty() && title.size() > longestHeading) {
    words = title;
  }
  words = words.left(4 * longestCaption).simplified();
  if (words.size() <= longestCaption) {
    return words;
  }
  const qsizetype space = words.lastIndexOf(u' ', longestCaption);
  return words.left(space > longestCaption / 2 ? space : longestCaption / 2) + u'…';
}

QString nameOf(Phase phase) {
  const std::array names{QString(), QCoreApplication::translate("Story", "Broken"),
                         QCoreApplication::translate("Story", "Red"),
                         QCoreApplication::translate("Story", "Green"),
                         QCoreApplication::translate("Story", "Refactor")};
  return names.at(static_cast<std::size_t>(phase));
}

QColor colourOf(Phase phase, const Theme& theme) {
  return std::array{theme.muted, theme.nowText, theme.bad, theme.good, theme.doneText}.at(
      static_cast<std::size_t>(phase));
}

void paintPhaseMark(Canvas& canvas, const QRectF& square, Phase phase, bool filled) {
  const QColor colour = colourOf(phase, canvas.theme());
  const QColor ground = canvas.theme().stage;
  const double side = square.width();
  const QRectF shape = inset(square, side * 0.04);
  const QPointF middle = square.center();
  QPainter& painter = canvas.painter();
  painter.setPen(QPen(colour, side * 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(filled ? colour : ground);
  if (phase == Phase::Red) {
    painter.drawRect(inset(shape, side * 0.06));
  } else if (phase == Phase::Green) {
    painter.drawEllipse(shape);
  } else if (phase == Phase::Unknown) {
    painter.drawEllipse(inset(shape, side * 0.24));
  } else if (phase == Phase::Broken) {
    // On a light stage the colour of amber text is brown.
    painter.setBrush(filled ? canvas.theme().now : ground);
    painter.drawPolygon(
        QPolygonF{{middle.x(), shape.top()}, shape.bottomRight(), shape.bottomLeft()});
  } else {
    painter.drawPolygon(QPolygonF{{middle.x(), square.top()},
                                  {square.right(), middle.y()},
                                  {middle.x(), square.bottom()},
                                  {square.left(), middle.y()}});
  }
  if (filled && phase == Phase::Red) {
    canvas.cross(inset(square, side * 0.18), ground);
  } else if (filled && phase == Phase::Green) {
    canvas.tick(inset(square, side * 0.22), ground);
  } else if (filled && phase == Phase::Broken) {
    const QColor& ink = canvas.theme().onNow;
    canvas.polyline({middle - QPointF(0, side * 0.12), middle + QPointF(0, side * 0.14)}, ink,
                    side * 0.1);
    canvas.box(centredAt(middle + QPointF(0, side * 0.31), {side * 0.12, side * 0.12}), ink, side);
  }
}

void paintVerdict(Canvas& canvas, const QRectF& square, bool passed) {
  if (passed) {
    canvas.tick(square, canvas.theme().good);
  } else {
    canvas.cross(square, canvas.theme().bad);
  }
}

Panel::Panel(const QRectF& rect, const Scale& scale)
    : frame(rect), content(rect.adjusted(scale.px(20), scale.px(8), -scale.px(20), -scale.px(12))) {
  heading = QRectF(content.topLeft(), QSizeF(content.width(), scale.font(28) * 1.45));
  content.setTop(heading.bottom());
}

void Panel::paintGround(Canvas& canvas) const {
  if (!frame.isEmpty()) {
    canvas.box(frame, canvas.theme().panel, canvas.px(14));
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

QString numberText(long number) {
  return QString::fromStdString(grouped(number));
}

} // namespace katascope::story
