#include "widgets/story/pictures/MarkedGridPicture.h"

#include "widgets/stage/Rects.h"

namespace katascope::story {
namespace {

QPoint pointOf(MarkedGrid::Point place) {
  return {place.column, place.row};
}

QRect gridOf(const MarkedGrid& board) {
  std::size_t columns = 1;
  for (const auto& row : board.labels) {
    columns = std::max(columns, row.size());
  }
  return {0, 0, static_cast<int>(columns), std::max(1, static_cast<int>(board.labels.size()))};
}

/// The grid, and the cells around it that are marked or pointed at.
QRect extentOf(const MarkedGrid& board) {
  QList<QPoint> points;
  if (board.marked) {
    points << pointOf(*board.marked);
  }
  if (board.arrow) {
    points << pointOf(board.arrow->from)
           << pointOf(board.arrow->from) + pointOf(board.arrow->direction);
  }
  for (const MarkedGrid::Point place : board.trail) {
    points << pointOf(place);
  }
  const QRect near = gridOf(board).adjusted(-2, -2, 2, 2);
  QRect extent = gridOf(board);
  for (const QPoint point : points) {
    extent |= near.contains(point) ? QRect(point, point) : QRect();
  }
  return extent;
}

struct BoardView {
  Canvas& canvas;
  const MarkedGrid& board;
  QRect extent;
  double pitch;
  QPointF middle;

  QPointF centreOf(MarkedGrid::Point place) const {
    return middle + (pointOf(place) + QPointF(0.5, 0.5) - QRectF(extent).center()) * pitch;
  }
  QRectF tileOf(MarkedGrid::Point place) const {
    return centredAt(centreOf(place), QSizeF(pitch, pitch) * 0.82);
  }

  void paintTile(MarkedGrid::Point place, const std::string& label) const {
    const Theme& theme = canvas.theme();
    auto [fill, ink] = std::pair(theme.raised, theme.text);
    if (place == board.marked) {
      std::tie(fill, ink) = std::pair(theme.now, theme.onNow);
    } else if (std::ranges::count(board.done, place) > 0) {
      std::tie(fill, ink) = std::pair(theme.done, theme.onDone);
    }
    canvas.box(tileOf(place), fill, pitch * 0.12);
    if (pitch > 14) {
      canvas.text(tileOf(place), QString::fromStdString(label),
                  {.colour = ink,
                   .size = std::clamp(canvas.scale().smallestFont(), pitch * 0.42, pitch * 0.6),
                   .face = Face::Mono,
                   .overflow = Overflow::Elide});
    }
  }

  // The arrow spans the gap between two cells, and keeps clear of both labels.
  void paintArrow(const MarkedGrid::Arrow& arrow, const QColor& ink, double size) const {
    const QPointF middleOfGap =
        centreOf(arrow.from) + QPointF(pointOf(arrow.direction)) * pitch / 2;
    const QPointF along = QPointF(pointOf(arrow.direction)) * pitch * size;
    const QPointF across(along.y(), -along.x());
    const QPointF tip = middleOfGap + along * 0.17;
    const QPolygonF shaft{tip - along * 0.34, tip};
    const QPolygonF head{tip - (along + across) * 0.13, tip, tip - (along - across) * 0.13};
    for (const auto& [colour, width] :
         {std::pair(canvas.theme().panel, 0.14), std::pair(ink, 0.07)}) {
      canvas.polyline(shaft, colour, pitch * size * width);
      canvas.polyline(head, colour, pitch * size * width);
    }
  }

  void paint() const {
    const Theme& theme = canvas.theme();
    for (int row = 0; row < std::ssize(board.labels); ++row) {
      for (int column = 0; column < std::ssize(board.labels[row]); ++column) {
        paintTile({row, column}, board.labels[row][column]);
      }
    }
    if (board.marked && extent.contains(pointOf(*board.marked))) {
      const bool inside = gridOf(board).contains(pointOf(*board.marked));
      canvas.painter().setPen(
          QPen(theme.nowText, pitch * 0.035, inside ? Qt::SolidLine : Qt::DashLine));
      canvas.painter().setBrush(Qt::NoBrush);
      canvas.painter().drawRoundedRect(inset(tileOf(*board.marked), -pitch * 0.06), pitch * 0.16,
                                       pitch * 0.16);
    }
    for (std::size_t i = 1; i < board.trail.size(); ++i) {
      const MarkedGrid::Point from = board.trail[i - 1];
      const MarkedGrid::Point to = board.trail[i];
      if (extent.contains(pointOf(from))) {
        paintArrow({from, {to.row - from.row, to.column - from.column}}, theme.nowText, 0.65);
      }
    }
    if (board.arrow && extent.contains(pointOf(board.arrow->from))) {
      paintArrow(*board.arrow, theme.text, 1.1);
    }
  }
};

} // namespace

void paintBoards(Canvas& canvas, const QRectF& left, const QRectF& right, const GridPair& boards) {
  const QRect both = extentOf(boards.left) | extentOf(boards.right);
  const double pitch =
      std::min({left.width() / both.width(), left.height() / both.height(), canvas.px(110)});
  // Two views of one grid share their extent, so that their cells are level.
  const bool alike = boards.left.labels == boards.right.labels;
  BoardView{canvas, boards.left, alike ? both : extentOf(boards.left), pitch, left.center()}
      .paint();
  BoardView{canvas, boards.right, alike ? both : extentOf(boards.right), pitch, right.center()}
      .paint();
}

} // namespace katascope::story
