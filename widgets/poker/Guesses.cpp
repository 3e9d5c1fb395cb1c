#include "widgets/poker/Guesses.h"

#include "core/poker/Guessing.h"
#include "widgets/poker/Ladder.h"
#include "widgets/poker/table/CardPlaces.h"
#include "widgets/stage/Judgement.h"
#include "widgets/stage/Rects.h"

namespace katascope {
namespace {

using namespace poker;

/// The cards in one hand's own row, which holds copies of the board.
std::vector<PlacedCard> cardsOfSeat(const Trace& trace, const TableLayout& layout, int seat,
                                    const Question& question) {
  std::vector<PlacedCard> cards = placeCards(trace, layout, {question.step.previous()});
  std::erase_if(cards, [&](const PlacedCard& card) {
    return !layout.seats[seat].frame.contains(card.rect.center());
  });
  return cards;
}

QRectF roundCardsOf(const Trace& trace, const TableLayout& layout, int seat,
                    const Question& question) {
  QRectF all;
  for (const PlacedCard& card : cardsOfSeat(trace, layout, seat, question)) {
    all |= card.rect;
  }
  return inset(all, -layout.cardWidth() * 0.06);
}

} // namespace

std::vector<GuessPlace> guessPlacesOf(const Trace& trace, const Question& question,
                                      const PictureArea& area, const Scale& scale) {
  const TableLayout layout = TableLayout::of(trace.deal(), area.main, scale);
  std::vector<GuessPlace> places;
  switch (static_cast<Asked>(question.kind)) {
  case Asked::Category:
    for (const Category category : allCategories) {
      places.push_back({indexOf(category), LadderLayout(area.foot, scale).rungOf(category)});
    }
    break;
  case Asked::Winner:
    for (const int seat : trace.deal().playing()) {
      places.push_back({seat, roundCardsOf(trace, layout, seat, question)});
    }
    break;
  case Asked::DecidingCard:
    for (const PlacedCard& card : cardsOfSeat(trace, layout, question.subject, question)) {
      places.push_back({card.card.value(), card.rect});
    }
    break;
  }
  return places;
}

void paintPokerAsking(Canvas& canvas, const PictureArea& area, const Trace& trace,
                      const Asking& asking) {
  const Question& question = asking.question;
  const auto kind = static_cast<Asked>(question.kind);
  if (kind == Asked::Category || (kind == Asked::DecidingCard && !asking.showsTruth)) {
    const TableLayout layout = TableLayout::of(trace.deal(), area.main, canvas.scale());
    canvas.outline(roundCardsOf(trace, layout, question.subject, question), canvas.theme().now,
                   canvas.px(14), canvas.px(5));
  }
  if (!asking.showsTruth) {
    return;
  }
  for (const auto& [guess, rect] : guessPlacesOf(trace, question, area, canvas.scale())) {
    // Of a split pot every share is ringed.
    const bool isTrue =
        kind == Asked::Winner ? trace.contest().left().contains(guess) : guess == question.truth[0];
    if (isTrue || (asking.mistake != nullptr && guess == asking.mistake->front())) {
      paintJudged(canvas, rect, isTrue);
    }
  }
}

} // namespace katascope
