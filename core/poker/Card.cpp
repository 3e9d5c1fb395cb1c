#include "core/poker/Card.h"

#include <algorithm>

namespace katascope::poker {
namespace {

struct RankWords {
  std::string_view symbol;
  std::string_view name;
  std::string_view plural;
};

const RankWords& wordsFor(Rank rank) {
  static constexpr std::array<RankWords, rankCount> words{{{"2", "two", "twos"},
                                                           {"3", "three", "threes"},
                                                           {"4", "four", "fours"},
                                                           {"5", "five", "fives"},
                                                           {"6", "six", "sixes"},
                                                           {"7", "seven", "sevens"},
                                                           {"8", "eight", "eights"},
                                                           {"9", "nine", "nines"},
                                                           {"10", "ten", "tens"},
                                                           {"J", "jack", "jacks"},
                                                           {"Q", "queen", "queens"},
                                                           {"K", "king", "kings"},
                                                           {"A", "ace", "aces"}}};
  return words[valueOf(rank) - 2];
}

} // namespace

void Cards::append(CardSpan cards) {
  for (const Card card : cards) {
    add(card);
  }
}

bool Cards::contains(Card card) const {
  return std::ranges::find(*this, card) != end();
}

std::array<Card, deckSize> fullDeck() {
  std::array<Card, deckSize> deck;
  for (int index = 0; index < deckSize; ++index) {
    deck[index] = Card::at(index);
  }
  return deck;
}

std::string textOf(Card card) {
  return {"23456789TJQKA"[card.value() - 2], "cdhs"[indexOf(card.suit)]};
}

std::string textOf(CardSpan cards) {
  std::string text;
  for (const Card card : cards) {
    text += text.empty() ? "" : " ";
    text += textOf(card);
  }
  return text;
}

std::string_view symbolOf(Rank rank) {
  return wordsFor(rank).symbol;
}

std::string_view symbolOf(Suit suit) {
  constexpr std::array<std::string_view, suitCount> symbols{"♣", "♦", "♥", "♠"};
  return symbols[indexOf(suit)];
}

std::string_view nameOf(Rank rank) {
  return wordsFor(rank).name;
}

std::string_view pluralOf(Rank rank) {
  return wordsFor(rank).plural;
}

std::string_view nameOf(Suit suit) {
  constexpr std::array<std::string_view, suitCount> names{"clubs", "diamonds", "hearts", "spades"};
  return names[indexOf(suit)];
}

std::string wordsOf(CardSpan cards) {
  std::string words;
  for (const Card card : cards) {
    words.append(words.empty() ? "" : ", ").append(nameOf(card.rank));
    words.append(" of ").append(nameOf(card.suit));
  }
  return words;
}

} // namespace katascope::poker
