#include "widgets/poker/table/CardPlaces.h"

#include "widgets/poker/table/Sorting.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"

namespace katascope {
namespace {

using namespace poker;

/// On its arc a card is so small, and so low, that it hides no index.
constexpr double liftedShare = 0.58;
constexpr double turnsUntil = 0.5;

std::vector<PlacedCard> placeRow(const TableLayout& layout, const SeatPlace& place,
                                 const Cards& cards, const HandPose& from, const HandPose& to,
                                 Moment moment) {
  const double time = moment.fraction;
  const bool sorts = from.order() != to.order();
  const std::vector<SortingCard> sorting = sortingAt(from.order(), to.order(), (time - 0.1) / 0.74);
  const MarksFade fade(from, to, time);
  const double parted = during(time, 0, 0.3);
  const double oldGaps = 1 - (sorts ? during(time, 0, 0.12) : parted);
  const double newGaps = sorts ? during(time, 0.82, 0.94) : parted;
  const double turnsFor = layout.board ? turnsUntil : 0.9;

  std::vector<PlacedCard> row;
  for (int i = 0; i < cards.size(); ++i) {
    const CardPose& was = from.cards[i];
    const CardPose& is = to.cards[i];
    const double x = sorting[i].slot * cardPitch + from.gapsBefore(was.slot) * oldGaps +
                     to.gapsBefore(is.slot) * newGaps;
    const double y = sorting[i].lifted * (layout.hasBrackets ? 0.42 : 0.2) * cardAspect;
    const double turnsAt = turnsFor * 0.5 * i / cards.size();
    const double turned = moment.step.index - 1 + during(time, turnsAt, turnsAt + turnsFor * 0.5);
    const double stays = !sorts && was.marked && is.marked ? 1 : 0;
    row.push_back(
        {.card = cards[i],
         .rect = place.firstCard.translated(QPointF(x, y) * layout.cardWidth()),
         .share = std::lerp(1, liftedShare, sorting[i].lifted),
         .faceUp = std::clamp(turned, 0.0, 1.0),
         .marked = std::max({stays, was.marked ? fade.before : 0, is.marked ? fade.now : 0}),
         .dimmed = std::lerp(was.dimmed ? 1 : 0, is.dimmed ? 1 : 0, fade.now)});
  }
  return row;
}

// Under the board, a copy slides out of the one above it. Elsewhere it would cross other hands.
void bringCopy(PlacedCard& copy, const TableLayout& layout, int seat, Moment moment) {
  const double share = (1 - turnsUntil) / static_cast<double>(layout.seats.size());
  const double start = turnsUntil + seat * share;
  const double arrived =
      std::clamp(moment.step.index - 1 + during(moment.fraction, start, start + share), 0.0, 1.0);
  copy.isCopy = true;
  copy.faceUp = 1;
  if (layout.liesUnderBoard) {
    const double above =
        (seat == 0 ? layout.board.value() : layout.seats[seat - 1]).firstCard.top();
    copy.rect.translate(0, (1 - arrived) * (above - copy.rect.top()));
    copy.opacity = arrived > 0 ? 1 : 0;
  } else {
    copy.opacity = arrived;
  }
}

} // namespace

QRectF PlacedCard::covered() const {
  return centredAt(rect.center(), rect.size() * share);
}

MarksFade::MarksFade(const HandPose& from, const HandPose& to, double fraction)
    : before(1 - during(fraction, 0, 0.1)),
      now(from.order() == to.order() ? during(fraction, 0.1, 0.35) : during(fraction, 0.88, 1)) {}

std::vector<PlacedCard> placeCards(const Trace& trace, const TableLayout& layout, Moment moment) {
  const Deal& deal = trace.deal();
  const Step before = moment.step.previous();
  std::vector<PlacedCard> cards;
  if (layout.board) {
    cards = placeRow(layout, *layout.board, deal.board, boardPoseOf(trace, before),
                     boardPoseOf(trace, moment.step), moment);
  }
  for (int seat = 0; seat < deal.size(); ++seat) {
    std::vector<PlacedCard> row =
        placeRow(layout, layout.seats[seat], trace.handAt(seat).cards, poseOf(trace, seat, before),
                 poseOf(trace, seat, moment.step), moment);
    for (PlacedCard& copy : std::span(row).subspan(deal.hands[seat].cards.size())) {
      bringCopy(copy, layout, seat, moment);
    }
    cards.insert(cards.end(), row.begin(), row.end());
  }
  std::erase_if(cards, [](const PlacedCard& card) { return card.opacity <= 0; });
  std::ranges::stable_sort(cards, std::greater(), &PlacedCard::share);
  return cards;
}

} // namespace katascope
