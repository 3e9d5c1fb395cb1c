#include "widgets/poker/table/TableLayout.h"

#include "widgets/poker/table/Poses.h"
#include "widgets/stage/Rects.h"

namespace katascope {
namespace {

using poker::Deal;

double widestRowOf(const Deal& deal) {
  int cards = 1;
  for (int seat = 0; seat < deal.size(); ++seat) {
    cards = std::max(cards, deal.cardsAt(seat).size());
  }
  return rowSpan(cards);
}

TableLayout withBrackets(const Deal& deal, const QRectF& area, const Scale& scale, int columns) {
  TableLayout table{
      .textSize = scale.font(28), .headlineSize = scale.font(48), .hasBrackets = true};
  const int rows = (deal.size() + columns - 1) / columns;
  const int boards = deal.board.empty() ? 0 : 1;
  const double heading = table.headlineSize * 1.25;
  const double words = heading + table.textSize * 1.25 + scale.px(24);
  const double room = area.width() / columns - (columns > 1 ? scale.px(48) : scale.px(8));
  const double width =
      std::max(1.0, std::min({scale.px(280), room / widestRowOf(deal),
                              (area.height() - rows * words) / (rows + boards) / cardAspect}));
  const QSizeF card(width, width * cardAspect);
  const QSizeF frame(std::max(width * widestRowOf(deal), std::min(room, table.textSize * 30)),
                     words + card.height());

  const double spare = area.height() - rows * frame.height() - boards * card.height();
  const double gap = std::min(scale.px(40), spare / (rows + boards));
  QRectF rest = area.adjusted(0, (spare - gap * (rows + boards - 1)) / 2, 0, 0);
  if (boards > 0) {
    // Its name stands where the hands have their own cards.
    const int own = deal.hands.front().cards.size();
    const QRectF row =
        centredAt(takeTop(rest, card.height(), gap).center(), {frame.width(), card.height()});
    const QRectF name(row.topLeft(), QSizeF(std::max(1, own) * cardPitch * width, row.height()));
    table.board = {row, name, {name.topRight(), card}};
    table.liesUnderBoard =
        columns == 1 && own > 0 && std::ranges::all_of(deal.hands, [&](const poker::Hand& hand) {
          return hand.cards.size() == own;
        });
  }
  QRectF row;
  for (int seat = 0; seat < deal.size(); ++seat) {
    row = seat % columns == 0 ? takeTop(rest, frame.height(), gap) : row;
    const QRectF place = centredAt(columnOf(row, seat % columns, columns, 0).center(), frame);
    const QRectF line(place.topLeft(), QSizeF(frame.width(), heading));
    table.seats.push_back({place, line, {line.bottomLeft(), card}});
  }
  return table;
}

TableLayout inPanels(const Deal& deal, const QRectF& area, const Scale& scale, int columns) {
  const int boards = deal.board.empty() ? 0 : 1;
  const int rows = (deal.size() + boards + columns - 1) / columns;
  const QSizeF cell(area.width() / columns, area.height() / rows);
  const double margin = std::min({scale.px(14), cell.height() * 0.05, cell.width() * 0.03});
  const QSizeF inner = cell - QSizeF(4 * margin, 3.5 * margin);
  TableLayout table{
      .textSize = std::floor(std::min({scale.font(32), inner.height() / 4, inner.width() / 13}))};
  table.headlineSize = table.textSize;
  const double heading = table.textSize * 1.3;
  const double width = std::max(1.0, std::min({scale.px(150), inner.width() / widestRowOf(deal),
                                               (inner.height() - heading) / cardAspect}));
  const QSizeF used(
      std::min(inner.width(), std::max(width * widestRowOf(deal), table.textSize * 20)),
      heading + width * cardAspect);
  const QSizeF pitch = used + (cell - inner);
  for (int index = 0; index < deal.size() + boards; ++index) {
    const auto [row, column] = std::div(index, columns);
    const QPointF offset((column - (columns - 1) / 2.0) * pitch.width(),
                         (row - (rows - 1) / 2.0) * pitch.height());
    const QRectF content = centredAt(area.center() + offset, used);
    const QRectF line(content.topLeft(), QSizeF(used.width(), heading));
    const SeatPlace place{
        content.adjusted(-1.3 * margin, -0.8 * margin, 1.3 * margin, 1.4 * margin),
        line,
        {line.bottomLeft(), QSizeF(width, width * cardAspect)}};
    if (index < boards) {
      table.board = place;
    } else {
      table.seats.push_back(place);
    }
  }
  return table;
}

} // namespace

TableLayout TableLayout::of(const Deal& deal, const QRectF& area, const Scale& scale) {
  std::vector<TableLayout> ways;
  for (int columns = 1; columns <= std::min(deal.size(), 6); ++columns) {
    ways.push_back(inPanels(deal, area, scale, columns));
    if (deal.size() <= 4 && columns <= 2) {
      ways.push_back(withBrackets(deal, area, scale, columns));
    }
  }
  // Large cards matter most, but not at any cost to the words.
  return std::ranges::max(ways, {}, [&](const TableLayout& table) {
    const double merit = table.cardWidth() * std::sqrt(table.textSize);
    if (!table.hasBrackets) {
      return merit;
    }
    const bool namesFit = table.cardWidth() > scale.smallestFont() * 2.7;
    const bool oneColumn = table.seats.front().frame.left() == table.seats.back().frame.left();
    return namesFit ? merit * (deal.size() <= 2 ? 3 : 1.4) * (oneColumn ? 1.15 : 1) : 0;
  });
}

} // namespace katascope
