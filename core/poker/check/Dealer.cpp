#include "core/poker/check/Dealer.h"

#include "core/poker/Ranker.h"

#include <algorithm>

namespace katascope::poker {
namespace {

bool isRun(Category category) {
  return category == Category::Straight || category == Category::StraightFlush;
}

bool isOneSuit(const FiveCards& hand) {
  return std::ranges::count(hand, hand[0].suit, &Card::suit) == handSize;
}

/// Whether the ranks could make the category, as far as their repeats go.
bool hasDistinctGroups(const Pattern& pattern, Category category) {
  std::vector<int> values(pattern.values.begin(), pattern.values.end());
  std::ranges::sort(values);
  const auto distinct = std::ranges::unique(values).begin() - values.begin();
  return isRun(category) || distinct == std::ssize(tieBreaks(category));
}

} // namespace

Pattern Pattern::of(std::string_view text) {
  Pattern pattern{.suited = text.ends_with('s')};
  for (int i = 0; i < handSize; ++i) {
    pattern.values[i] = 2 + static_cast<int>(std::string_view("23456789TJQKA").find(text[i]));
  }
  return pattern;
}

FiveCards Pattern::plainHand() const {
  FiveCards hand;
  for (int i = 0; i < handSize; ++i) {
    hand[i] = {static_cast<Rank>(values[i]), static_cast<Suit>(suited ? 0 : i % suitCount)};
  }
  return hand;
}

Pattern weakestOf(Category category) {
  constexpr std::array texts{"75432",  "22543", "33224", "22243", "65432",
                             "75432s", "22233", "22223", "65432s"};
  return Pattern::of(texts.at(indexOf(category)));
}

Pattern strongestOf(Category category) {
  constexpr std::array texts{"AKQJ9",  "AAKQJ", "AAKKQ", "AAAKQ", "AKQJT",
                             "AKQJ9s", "AAAKK", "AAAAK", "AKQJTs"};
  return Pattern::of(texts.at(indexOf(category)));
}

Pattern Dealer::drawLike(const Pattern& model, int place, Category category) {
  Pattern pattern{model.values, category == Category::Flush || category == Category::StraightFlush};
  const auto fits = [&] {
    return hasDistinctGroups(pattern, category) &&
           strengthOf(pattern.plainHand(), AceLow::Yes).category() == category;
  };
  do {
    for (int i = place; i < handSize; ++i) {
      if (isRun(category)) {
        pattern.values[i] = i == 0 ? 6 + random_.below(9) : pattern.values[i - 1] - 1;
      } else if (std::ranges::count(tieBreaks(category), i) > 0) {
        pattern.values[i] = 2 + random_.below(rankCount);
      } else {
        pattern.values[i] = pattern.values[i - 1];
      }
    }
  } while (!fits());

  const Strength strength = strengthOf(pattern.plainHand());
  for (int i = 0; i < handSize; ++i) {
    pattern.values[i] = strength.valueAt(i);
  }
  return pattern;
}

std::optional<Hands> Dealer::deal(const std::vector<Pattern>& patterns) {
  // The hardest deal, a flush beside three of one of its ranks, comes out once in four tries.
  constexpr int tries = 200;
  for (int attempt = 0; attempt < tries; ++attempt) {
    // Each rank hands out its four suits in an order of its own.
    std::array<std::vector<Suit>, rankCount + 2> left;
    for (std::vector<Suit>& suits : left) {
      suits = {Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades};
      random_.shuffle(suits);
    }
    Hands hands;
    bool asOrdered = true;
    for (const Pattern& pattern : patterns) {
      const auto common = static_cast<Suit>(random_.below(suitCount));
      FiveCards& hand = hands.emplace_back();
      for (int i = 0; i < handSize; ++i) {
        std::vector<Suit>& suits = left.at(pattern.values[i]);
        if (suits.empty()) {
          return std::nullopt;
        }
        hand[i] = {static_cast<Rank>(pattern.values[i]), pattern.suited ? common : suits.back()};
        std::erase(suits, hand[i].suit);
      }
      asOrdered = asOrdered && isOneSuit(hand) == pattern.suited;
    }
    if (asOrdered && fitsOneDeck(hands)) {
      return hands;
    }
  }
  return std::nullopt;
}

} // namespace katascope::poker
