#include "widgets/poker/TableLayout.h"

#include "widgets/poker/CardArt.h"
#include "widgets/poker/Poses.h"
#include "widgets/stage/Motion.h"

namespace katascope {
namespace {

enum class Words { Above, Beside };

/// One way to arrange the table.
class Arrangement {
public:
  Arrangement(const poker::Deal& deal, const QRectF& area, const Scale& scale, int columns,
              Words words)
      : deal_(&deal), area_(area), words_(words), columns_(columns),
        rows_((deal.size() + columns - 1) / columns + (deal.board.empty() ? 0 : 1)) {
    int cards = 1;
    for (int seat = 0; seat < deal.size(); ++seat) {
      cards = std::max(cards, deal.cardsAt(seat).size());
    }
    const QSizeF room(area.width() / columns, area.height() / rows_);
    margin_ = std::min({scale.px(18), room.height() * 0.035, room.width() * 0.022});
    const QSizeF inner = room - QSizeF(3 * margin_, 3 * margin_);
    // A full description takes about 21 times the text's size with its heading, or 12 under it.
    if (words == Words::Beside) {
      textSize_ = std::min({scale.font(26), inner.height() / 2.4, inner.width() * 0.3 / 6.5});
      terse_ = textSize_ * 12 > inner.width() * 0.4;
      wordRoom_ = {textSize_ * (terse_ ? 6.5 : 12), 0};
    } else {
      terse_ = columns > 1;
      textSize_ =
          std::min({scale.font(34), inner.height() / 4.5, inner.width() / (terse_ ? 13 : 21)});
      wordRoom_ = {0, textSize_ * 1.5};
    }
    const QSizeF forCards = inner - wordRoom_;
    const double tall = cardAspect + cardLift + belowCards;
    cardWidth_ = std::max(1.0, std::min({scale.px(220), forCards.width() / rowSpan(cards),
                                         forCards.height() / tall}));
    const double wide = std::max(wordRoom_.width() + cardWidth_ * rowSpan(cards),
                                 std::min(inner.width(), textSize_ * 21));
    frame_ =
        QSizeF(wide + 2 * margin_,
               wordRoom_.height() + std::max(cardWidth_ * tall, textSize_ * 2.4) + 2 * margin_);
    pitch_ = room.boundedTo(frame_ + QSizeF(scale.px(28), scale.px(36)));
  }

  /// Large cards matter most, but not at any cost to the words.
  double merit() const { return cardWidth_ * std::sqrt(textSize_); }

  TableLayout layout() const {
    TableLayout table{.textSize = textSize_, .terse = terse_};
    const int firstRow = deal_->board.empty() ? 0 : 1;
    if (firstRow > 0) {
      table.board = placeAt(0, (columns_ - 1) / 2.0);
    }
    for (int seat = 0; seat < deal_->size(); ++seat) {
      table.seats.push_back(placeAt(firstRow + seat / columns_, seat % columns_));
    }
    return table;
  }

private:
  static constexpr double belowCards = 0.1;

  SeatPlace placeAt(int row, double column) const {
    const QPointF offset((column - (columns_ - 1) / 2.0) * pitch_.width(),
                         (row - (rows_ - 1) / 2.0) * pitch_.height());
    SeatPlace place{.frame = centredAt(area_.center() + offset, frame_)};
    const QRectF inner = inset(place.frame, margin_);
    const double line = textSize_ * 1.25;
    if (words_ == Words::Beside) {
      place.heading = {inner.left(), inner.center().y() - line, wordRoom_.width() - textSize_ * 0.3,
                       line};
      place.note = place.heading.translated(0, line);
    } else {
      place.heading = place.note = {inner.topLeft(), QSizeF(inner.width(), line)};
    }
    place.firstCard = {inner.left() + wordRoom_.width(),
                       inner.top() + wordRoom_.height() + cardWidth_ * cardLift, cardWidth_,
                       cardWidth_ * cardAspect};
    return place;
  }

  const poker::Deal* deal_;
  QRectF area_;
  Words words_;
  int columns_;
  int rows_;
  double margin_ = 0;
  double textSize_ = 0;
  double cardWidth_ = 0;
  bool terse_ = false;
  QSizeF wordRoom_;
  QSizeF frame_;
  QSizeF pitch_;
};

} // namespace

TableLayout TableLayout::of(const poker::Deal& deal, const QRectF& area, const Scale& scale) {
  std::vector<Arrangement> ways;
  for (int columns = 1; columns <= std::min(deal.size(), 6); ++columns) {
    ways.emplace_back(deal, area, scale, columns, Words::Above);
    ways.emplace_back(deal, area, scale, columns, Words::Beside);
  }
  return std::ranges::max_element(ways, {}, &Arrangement::merit)->layout();
}

} // namespace katascope
