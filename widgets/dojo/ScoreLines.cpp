#include "widgets/dojo/ScoreLines.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/story/ScorePanel.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

/// Lines differ in the shape of their points too, since they often run together.
void paintScoreLine(Canvas& canvas, const QPolygonF& line, const QPolygonF& points, int index) {
  const Theme& theme = canvas.theme();
  const QColor colour =
      std::array{theme.doneText, theme.nowText, theme.keywordText, theme.text, theme.literalText}
          .at(index % 5);
  canvas.polyline(line, colour, canvas.px(4));
  const double side = canvas.px(26 - 4.0 * (index % 4));
  for (const QPointF point : points) {
    const QRectF mark = centredAt(point, {side, side});
    const double radius = index % 2 == 0 ? side / 2 : 0;
    canvas.box(mark, index % 4 < 2 ? theme.panel : colour, radius);
    canvas.outline(mark, colour, radius, canvas.px(3.5));
  }
}

void paintLegend(Canvas& canvas, QRectF entry, const Dojo& dojo, int row, int index) {
  const double size = canvas.font(28);
  const bool hasTwoLines = entry.height() > size * 2.3;
  entry = centredAt(entry.center(), {entry.width(), size * (hasTwoLines ? 2.3 : 1.15)});
  const QPointF key(entry.left() + size * 0.8, entry.top() + size * 0.58);
  paintScoreLine(canvas, {key - QPointF(size * 0.8, 0), key + QPointF(size * 0.8, 0)}, {key},
                 index);
  entry.setLeft(entry.left() + size * 2);
  TextStyle style{.colour = canvas.theme().text,
                  .size = size,
                  .bold = true,
                  .align = atLeft,
                  .overflow = Overflow::Elide};
  canvas.text(takeTop(entry, size * 1.15), oneLine(dojo.at(row).who, 400), style);
  style.colour = canvas.theme().muted;
  style.bold = false;
  canvas.text(entry, hasTwoLines ? progressOf(dojo, row) : QString(), style);
}

} // namespace

QString progressOf(const Dojo& dojo, int row) {
  const auto tr = [](const char* words) {
    return QCoreApplication::translate("ScoreLines", words);
  };
  const DojoRow& told = dojo.at(row);
  const auto& chapters = told.story->chapters;
  const auto whole =
      std::ranges::find_if(chapters,
                           [](const Chapter& one) { return one.score && one.score->isWhole(); }) -
      chapters.begin();
  if (whole == std::ssize(chapters)) {
    const auto score = told.score();
    return score ? textOf(*score) : tr("not scored");
  }
  return dojo.isTimed() && !told.rhythm.times.empty()
             ? tr("all right after %1")
                   .arg(QString::fromStdString(durationText(told.rhythm.times[whole])))
             : tr("all right at chapter %1 of %2").arg(whole + 1).arg(chapters.size());
}

void paintScoreLines(Canvas& canvas, QRectF area, const Dojo& dojo, const BoardView& view) {
  const Theme& theme = canvas.theme();
  const double size = canvas.font(28);
  const int count = view.countIn(dojo);
  canvas.panel(area);
  area = inset(area, canvas.px(20));
  QRectF legend = area.adjusted(area.width() - size * 16.5, 0, 0, 0);
  if (canvas.scale().isUpright()) {
    legend = takeBottom(area, count * size * 2.5, size);
  } else {
    area.setRight(legend.left() - size);
    legend.setHeight(std::min(legend.height(), count * size * 3.2));
  }
  QRectF plot = area.adjusted(size * 3.8, size, -size, 0);
  paintAxis(canvas, takeBottom(plot, size * 1.4, size * 0.8), dojo);
  for (const int percent : {0, 50, 100}) {
    const double y = plot.bottom() - plot.height() * percent / 100;
    canvas.polyline({{plot.left(), y}, {plot.right(), y}}, theme.outline, canvas.px(2));
    canvas.text(centredAt({plot.left() - size * 2.3, y}, {size * 3, size * 1.4}),
                QStringLiteral("%1%").arg(percent),
                {.colour = theme.muted, .size = size, .align = atRight});
  }

  for (int index = 0; index < count; ++index) {
    const int row = view.top + index;
    const Story& story = *dojo.at(row).story;
    QPolygonF line;
    QPolygonF points;
    for (Step step; step <= story.lastChapter(); step = step.next()) {
      if (const auto& score = story.at(step).score) {
        const QPointF point =
            plot.bottomLeft() + QPointF(plot.width() * dojo.shareOf({row, step}),
                                        -plot.height() * score->right / score->of);
        // A score stands until the save that moves it.
        if (line.isEmpty() || line.back().y() != point.y()) {
          line << QPointF(point.x(), line.isEmpty() ? point.y() : line.back().y());
          points << point;
        }
        line << point;
      }
    }
    canvas.withOpacity(view.selected && view.selected->row != row ? 0.35 : 1,
                       [&] { paintScoreLine(canvas, line, points, index); });
    paintLegend(canvas, rowOf(legend, index, count, 0), dojo, row, index);
  }
}

} // namespace katascope::story
