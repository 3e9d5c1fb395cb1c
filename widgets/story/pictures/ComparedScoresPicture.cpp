#include "widgets/story/pictures/ComparedScoresPicture.h"

#include "widgets/stage/Rects.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

/// Stories differ in the shape of their points too, since they often run together.
void paintRoad(Canvas& canvas, const QPolygonF& points, std::size_t road) {
  const Theme& theme = canvas.theme();
  const QColor colour =
      std::array{theme.doneText, theme.nowText, theme.keywordText, theme.text}.at(road % 4);
  canvas.polyline(points, colour, canvas.px(4));
  const double side = canvas.px(26 - 5.0 * static_cast<double>(road % 4));
  for (const QPointF point : points) {
    const QRectF mark = centredAt(point, {side, side});
    const double radius = road % 2 == 0 ? side / 2 : 0;
    canvas.box(mark, road % 4 < 2 ? theme.panel : colour, radius);
    canvas.outline(mark, colour, radius, canvas.px(3.5));
  }
}

QString legendOf(const Story& story) {
  const auto whole = std::ranges::find_if(story.chapters, [](const Chapter& chapter) {
    return chapter.score && chapter.score->isWhole();
  });
  return whole == story.chapters.end()
             ? QCoreApplication::translate("Story", "never all right")
             : QCoreApplication::translate("Story", "all right at chapter %1 of %2")
                   .arg(whole - story.chapters.begin() + 1)
                   .arg(story.chapterCount());
}

} // namespace

void paintComparedScores(Canvas& canvas, const QRectF& area,
                         const ChapterView::ComparedScores& roads) {
  const Theme& theme = canvas.theme();
  const double size = canvas.font(28);
  canvas.box(area, theme.panel, canvas.px(14));
  QRectF plot = area.adjusted(size * 4.4, canvas.px(16), -size * 1.5, -canvas.px(8));
  const QRectF legend = takeTop(plot, size * 2.8, size);
  const QRectF axis = takeBottom(plot, size * 1.5, size * 0.6);
  int longest = 2;
  for (const auto& story : roads.stories) {
    longest = std::max(longest, story->chapterCount());
  }
  const auto pointOf = [&](int chapter, double share) {
    return plot.bottomLeft() +
           QPointF(plot.width() * (chapter + 0.5) / longest, -plot.height() * share);
  };
  const TextStyle label{.colour = theme.muted, .size = size};
  for (const int percent : {0, 50, 100}) {
    const double y = pointOf(0, percent / 100.0).y();
    canvas.polyline({{plot.left(), y}, {plot.right(), y}}, theme.outline, canvas.px(2));
    canvas.text(centredAt({plot.left() - size * 2, y}, {size * 3.4, size * 1.4}),
                QStringLiteral("%1%").arg(percent), label);
  }
  const int stride = 1 + static_cast<int>(longest * size * 2.6 / plot.width());
  for (int chapter = 0; chapter < longest; chapter += stride) {
    canvas.text(centredAt({pointOf(chapter, 0).x(), axis.center().y()}, {size * 2.6, size * 1.4}),
                QString::number(chapter + 1), label);
  }
  for (std::size_t road = 0; road < roads.stories.size(); ++road) {
    const Story& story = *roads.stories[road];
    QPolygonF line;
    for (int index = 0; index < story.chapterCount(); ++index) {
      if (const auto& score = story.chapters[index].score) {
        line << pointOf(index, static_cast<double>(score->right) / score->of);
      }
    }
    paintRoad(canvas, line, road);
    QRectF entry =
        columnOf(legend, static_cast<int>(road), static_cast<int>(roads.stories.size()), size);
    paintRoad(canvas, {{entry.left() + size / 2, entry.top() + entry.height() / 4}}, road);
    entry.setLeft(entry.left() + size * 1.5);
    TextStyle style{.colour = theme.text,
                    .size = size,
                    .bold = true,
                    .align = atLeft,
                    .overflow = Overflow::Elide};
    canvas.text(takeTop(entry, entry.height() / 2),
                QString::fromStdString(story.road.empty() ? story.title : story.road), style);
    style.colour = theme.muted;
    style.bold = false;
    canvas.text(entry, legendOf(story), style);
  }
}

} // namespace katascope::story
