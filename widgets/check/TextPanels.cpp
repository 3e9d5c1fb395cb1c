#include "widgets/check/TextPanels.h"

#include "core/kata/Text.h"
#include "widgets/stage/Rects.h"

namespace katascope {

TextPanels::TextPanels(const std::vector<Panel>& panels) {
  constexpr qsizetype longestLine = 120;
  for (const Panel& panel : panels) {
    QStringList lines = QString::fromStdString(printable(panel.text, 8000)).split(u'\n');
    for (QString& line : lines) {
      line = line.replace(u'\t', u' ').left(longestLine);
    }
    panels_.push_back({panel.title, lines, panel.note});
  }
}

void TextPanels::paint(Canvas& canvas, const QRectF& area, Moment /*moment*/) const {
  const Theme& theme = canvas.theme();
  const double gap = canvas.px(28);
  const double width = (area.width() + gap) / static_cast<double>(panels_.size()) - gap;
  QRectF box(area.topLeft(), QSizeF(width, area.height()));
  for (const Shown& panel : panels_) {
    canvas.box(box, theme.panel, canvas.px(18));
    QRectF rest = inset(box, canvas.px(22));
    const double line = canvas.font(30) * 1.5;
    canvas.text({rest.topLeft(), QSizeF(rest.width(), line)}, panel.title,
                {.colour = theme.muted, .size = canvas.font(30), .bold = true});
    rest.setTop(rest.top() + line);
    if (!panel.note.isEmpty()) {
      rest.setBottom(rest.bottom() - 2 * line);
      canvas.text({rest.bottomLeft(), QSizeF(rest.width(), 2 * line)}, panel.note,
                  {.colour = theme.muted, .size = canvas.font(30), .overflow = Overflow::Wrap});
    }
    paintLines(canvas, rest, panel.lines);
    box.translate(width + gap, 0);
  }
}

QString TextPanels::describe(Moment /*moment*/) const {
  QStringList parts;
  for (const Shown& panel : panels_) {
    parts << panel.title + QStringLiteral(": ") + panel.lines.mid(0, 60).join(u'\n') << panel.note;
  }
  parts.removeAll(QString());
  return parts.join(u'\n');
}

// The lines share one size and one left edge, so that their columns line up.
void TextPanels::paintLines(Canvas& canvas, const QRectF& box, const QStringList& lines) {
  TextStyle style{.colour = canvas.theme().text,
                  .size = canvas.font(56),
                  .face = Face::Mono,
                  .align = atLeft,
                  .overflow = Overflow::Elide};
  const QString longest = *std::ranges::max_element(lines, {}, &QString::size);
  const double fitting =
      std::min(style.size * box.width() / (canvas.textWidth(longest, style) * 1.05 + 1),
               box.height() / (1.4 * static_cast<double>(lines.size())));
  style.size = std::floor(std::clamp(fitting, canvas.scale().smallestFont(), style.size));
  const double pitch = style.size * 1.4;
  const qsizetype shown = std::clamp<qsizetype>(qFloor(box.height() / pitch), 1, lines.size());
  const double width = std::min(box.width(), canvas.textWidth(longest, style) + 2);
  QRectF row(box.center().x() - width / 2,
             box.center().y() - pitch * static_cast<double>(shown) / 2, width, pitch);
  for (qsizetype i = 0; i < shown; ++i, row.translate(0, pitch)) {
    const bool cut = i == shown - 1 && shown < lines.size();
    const QString words = cut ? QStringLiteral("…") : lines[i];
    // Eliding first shrinks the text, which would leave this line out of step with the others.
    const QFontMetricsF metrics(fontOf(Face::Mono, style.size));
    canvas.text(row, metrics.elidedText(words, Qt::ElideRight, width), style);
  }
}

} // namespace katascope
