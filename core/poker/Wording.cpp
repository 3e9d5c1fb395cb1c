#include "core/poker/Wording.h"

#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::poker {
namespace {

template <typename... Parts>
void appendAll(std::string& text, const Parts&... parts) {
  (text.append(parts), ...);
}

void appendCardReason(std::string& text, Strength winner, Strength loser, int place) {
  const Category category = winner.category();
  const Rank high = winner.rankAt(place).value();
  const std::optional<Rank> low = loser.rankAt(place);
  const bool kicker = place >= cardsThatCount(category);
  const bool single = category == Category::HighCard || tieBreaks(category).size() == 1 ||
                      category == Category::Flush;
  if (!kicker && !single) {
    appendAll(text, pluralOf(high), " beat ", pluralOf(low.value()));
    return;
  }
  constexpr std::array<std::string_view, Strength::places> ordinals{"top", "second", "third",
                                                                    "fourth", "fifth"};
  if (single) {
    appendAll(text, "the ", ordinals[place], " card decides: ");
  } else {
    text += "the kicker decides: ";
  }
  appendAll(text, nameOf(high), " beats ", low ? nameOf(*low) : "a missing card");
}

void appendNames(std::string& text, const Deal& deal, Seats seats) {
  int left = seats.size();
  for (const int seat : seats) {
    text += deal.hands[seat].name;
    if (--left > 0) {
      text += left == 1 ? " and " : ", ";
    }
  }
}

} // namespace

void appendDescription(std::string& text, Strength strength) {
  using enum Category;
  const Category category = strength.category();
  const Rank top = strength.rankAt(0).value();
  switch (category) {
  case HighCard:
    appendAll(text, "high card, ", nameOf(top));
    break;
  case Pair:
    appendAll(text, "pair of ", pluralOf(top));
    break;
  case TwoPair:
    appendAll(text, "two pair, ", pluralOf(top), " and ", pluralOf(strength.rankAt(2).value()));
    break;
  case FullHouse:
    appendAll(text, "full house, ", pluralOf(top), " over ", pluralOf(strength.rankAt(3).value()));
    break;
  case ThreeOfAKind:
  case FourOfAKind:
    appendAll(text, nameOf(category), ", ", pluralOf(top));
    break;
  default:
    if (category == StraightFlush && top == Rank::Ace) {
      text += "royal flush";
    } else {
      appendAll(text, nameOf(category), ", ", nameOf(top), " high");
    }
  }
}

void appendReason(std::string& text, const Contest& contest) {
  if (contest.rounds().empty()) {
    text += contest.left().empty() ? "every hand has folded" : "no other hand is in play";
    return;
  }
  if (contest.left().size() > 1) {
    text += "the cards are equal in value, so the pot is split";
    return;
  }
  const Round& last = contest.rounds().back();
  const Strength winner = contest.strengthAt(contest.left().first());
  const Strength loser = runnerUp(contest, last);
  if (last.place) {
    appendCardReason(text, winner, loser, *last.place);
  } else {
    appendAll(text, articleOf(winner.category()), nameOf(winner.category()), " beats ",
              articleOf(loser.category()), nameOf(loser.category()));
  }
}

void appendSentence(std::string& text, const Deal& deal, const Contest& contest) {
  const Seats winners = contest.left();
  if (winners.empty()) {
    text += "Every hand has folded.";
    return;
  }
  const Strength strength = contest.strengthAt(winners.first());
  if (deal.size() == 1 && !deal.hands[0].labelled) {
    appendAll(text, capitalised(descriptionOf(strength)), ".");
    return;
  }
  text += winners.size() > 1 ? "Tie between " : "";
  appendNames(text, deal, winners);
  if (deal.size() == 1) {
    text += " has ";
  } else {
    text += winners.size() > 1 ? " with " : " wins with ";
  }
  text += articleOf(strength.category());
  appendDescription(text, strength);
  if (deal.size() > 1) {
    text += " (";
    appendReason(text, contest);
    text += ')';
  }
  text += '.';
}

std::string descriptionOf(Strength strength) {
  std::string text;
  appendDescription(text, strength);
  return text;
}

std::string_view articleOf(Category category) {
  using enum Category;
  const bool none = category == HighCard || category == TwoPair || category == ThreeOfAKind ||
                    category == FourOfAKind;
  return none ? "" : "a ";
}

std::string_view needOf(Category category) {
  constexpr std::array needs{"nothing above it", "two alike",     "two groups of two",
                             "three alike",      "five in a row", "five of one suit",
                             "three and two",    "four alike",    "a suited row of five"};
  return needs.at(indexOf(category));
}

std::string phraseOf(Category category) {
  return std::string(articleOf(category)).append(nameOf(category));
}

Strength runnerUp(const Contest& contest, const Round& round) {
  Strength best;
  for (const int seat : round.beaten()) {
    best = std::max(best, contest.strengthAt(seat));
  }
  return best;
}

} // namespace katascope::poker
