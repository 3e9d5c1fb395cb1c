#include "widgets/story/pictures/ChartPicture.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"

namespace katascope::story {

void paintChart(Canvas& canvas, const QRectF& area, const Chart& chart) {
  const Theme& theme = canvas.theme();
  const double size = canvas.font(28);
  const QRectF plot = area.adjusted(size * 0.5, size * 0.7, -size * 8.2, -size * 1.7);
  long highest = 1;
  int last = 1;
  for (const Chart::Series& series : chart.series) {
    highest = std::max(highest, std::ranges::max(series.values));
    last = std::max(last, static_cast<int>(series.values.size()) - 1);
  }
  const auto pointOf = [&](int x, long value) {
    const double share = static_cast<double>(value) / static_cast<double>(highest);
    return plot.bottomLeft() + QPointF(plot.width() * x / last, -plot.height() * share);
  };

  canvas.polyline({plot.topLeft(), plot.bottomLeft(), plot.bottomRight()}, theme.outline,
                  canvas.px(2));
  const TextStyle axis{.colour = theme.muted, .size = size};
  const QRectF below(plot.left(), plot.bottom() + size * 0.3, plot.width(), size * 1.4);
  canvas.text(below, QString::fromStdString(chart.axis), axis);
  for (const int x : {0, last}) {
    canvas.text(centredAt({pointOf(x, 0).x(), below.center().y()}, {size * 2, below.height()}),
                QString::number(x), axis);
  }

  for (const Chart::Series& series : chart.series) {
    const QColor colour = &series == &chart.series.front() ? theme.nowText : theme.doneText;
    QPolygonF line;
    for (const long value : series.values) {
      line << pointOf(static_cast<int>(line.size()), value);
      canvas.box(centredAt(line.back(), QSizeF(size, size) * 0.4), colour, size * 0.2);
    }
    canvas.polyline(line, colour, canvas.px(4));
    canvas.text({line.back() + QPointF(size * 0.7, -size * 0.7), QSizeF(size * 7.5, size * 1.4)},
                QString::fromStdString(series.name) + u' ' + numberText(series.values.back()),
                {.colour = colour, .size = size, .bold = true, .align = atLeft});
  }
}

} // namespace katascope::story
