#include "core/poker/Trace.h"

#include "core/poker/Ranker.h"

#include <algorithm>
#include <ranges>

namespace katascope::poker {
namespace {

Cards groupedByValue(const Cards& cards, const Facts& facts) {
  std::vector<Card> sorted(cards.begin(), cards.end());
  std::ranges::stable_sort(sorted, std::greater(), [&](Card card) {
    return std::pair(facts.ofValue[card.value()], card.rank);
  });
  return Cards(sorted);
}

Cards commonestSuit(const Cards& cards) {
  std::array<Cards, suitCount> bySuit;
  for (const Card card : cards) {
    bySuit[indexOf(card.suit)].add(card);
  }
  return std::ranges::max(bySuit, {}, &Cards::size);
}

Cards longestRun(const Cards& cards, AceLow aceLow) {
  Cards longest;
  Cards run;
  for (int value = valueOf(Rank::Ace); value >= (aceLow == AceLow::Yes ? 1 : 2); --value) {
    const auto* found =
        std::ranges::find(cards, value == 1 ? valueOf(Rank::Ace) : value, &Card::value);
    if (found == cards.end()) {
      run = {};
    } else {
      run.add(*found);
    }
    longest = run.size() > longest.size() ? run : longest;
  }
  return longest;
}

} // namespace

Trace::Trace(Deal deal, AceLow aceLow)
    : deal_(std::move(deal)), aceLow_(aceLow), contest_(judge(deal_, aceLow)) {
  for (int seat = 0; seat < deal_.size(); ++seat) {
    const Cards cards = deal_.cardsAt(seat);
    const Facts facts = examine(cards, aceLow);
    const Strength strength = contest_.strengthAt(seat);
    hands_.push_back({cards, facts, strength, bestFive(cards, strength),
                      groupedByValue(cards, facts), commonestSuit(cards),
                      longestRun(cards, aceLow)});
  }
  const Opening last = deal_.playing().empty() ? Opening::Dealt : Opening::StraightTested;
  for (int step = 0; step <= stepOf(last).index; ++step) {
    facts_.emplace_back(static_cast<Opening>(step));
  }
  descendLadder();
  facts_.insert(facts_.end(), contest_.rounds().begin(), contest_.rounds().end());
  facts_.emplace_back(Conclusion{});
}

void Trace::descendLadder() {
  Seats asked = deal_.playing();
  for (const Category category : allCategories | std::views::reverse) {
    if (asked.empty()) {
      return;
    }
    Seats fitting;
    for (const int seat : asked) {
      if (hands_[seat].strength.category() == category) {
        fitting.add(seat);
      }
    }
    facts_.emplace_back(Rung{category, asked, fitting});
    asked = asked.without(fitting);
  }
}

std::optional<Step> Trace::stepOf(Category rung) const {
  const Step step(stepOf(Opening::StraightTested).index + categoryCount - indexOf(rung));
  const bool reached = step.index < stepCount() && std::holds_alternative<Rung>(at(step));
  return reached ? std::optional(step) : std::nullopt;
}

bool Trace::isNamed(int seat, Step step) const {
  return !deal_.hands[seat].folded && step >= stepOf(hands_[seat].strength.category()).value();
}

std::optional<Round> Trace::decidingRound() const {
  const bool decided = !contest_.rounds().empty() && contest_.left().size() == 1;
  return decided ? std::optional(contest_.rounds().back()) : std::nullopt;
}

Seats Trace::leftAfter(Step step) const {
  if (const auto* round = std::get_if<Round>(&at(step))) {
    return round->after;
  }
  return std::holds_alternative<Conclusion>(at(step)) ? contest_.left() : deal_.playing();
}

} // namespace katascope::poker
