#include "app/present/sheets/KeysSheet.h"

#include "app/present/ShowCommand.h"

#include <QCoreApplication>

namespace katascope {

QString KeysSheet::caption(Step /*step*/) const {
  QStringList lines;
  for (const Binding& binding : allBindings()) {
    lines << binding.title + QStringLiteral(": ") + keysOf(binding);
  }
  return lines.join(u'\n');
}

void KeysSheet::paint(Canvas& canvas, const QRectF& area, Moment /*moment*/) const {
  const Theme& theme = canvas.theme();
  const QRectF page = area.adjusted(canvas.px(70), canvas.px(50), -canvas.px(70), -canvas.px(60));
  const QRectF band(page.topLeft(), QSizeF(page.width(), canvas.px(120)));
  canvas.text(band, QCoreApplication::translate("KeysSheet", "Keys"),
              {.colour = theme.text, .size = canvas.font(60), .bold = true, .align = atLeft});
  canvas.text(band, QCoreApplication::translate("KeysSheet", "Esc closes this list"),
              {.colour = theme.muted, .size = canvas.font(28), .align = atRight});

  const int rows = static_cast<int>(allBindings().size() + 1) / 2;
  const double gutter = canvas.px(80);
  const QSizeF cell((page.width() - gutter) / 2, (page.height() - band.height()) / rows);
  int index = 0;
  for (const Binding& binding : allBindings()) {
    const auto [column, line] = std::div(index++, rows);
    const QRectF row(
        band.bottomLeft() + QPointF(column * (cell.width() + gutter), line * cell.height()), cell);
    canvas.box({row.topLeft(), QSizeF(row.width(), 1)}, theme.outline, 0);
    const QRectF title =
        canvas.text(row.adjusted(0, 0, -row.width() * 0.4, 0), binding.title,
                    {.colour = theme.text, .size = canvas.font(30), .align = atLeft});
    canvas.text(row.adjusted(title.width() + canvas.px(24), 0, 0, 0), keysOf(binding),
                {.colour = theme.nowText, .size = canvas.font(28), .bold = true, .align = atRight});
  }
}

} // namespace katascope
