#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace katascope::poker {

/// The number is the card's value, the ace being 14.
enum class Rank : std::uint8_t {
  Two = 2,
  Three,
  Four,
  Five,
  Six,
  Seven,
  Eight,
  Nine,
  Ten,
  Jack,
  Queen,
  King,
  Ace,
};

enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

constexpr int rankCount = 13;
constexpr int suitCount = 4;
constexpr int deckSize = rankCount * suitCount;

constexpr int valueOf(Rank rank) {
  return static_cast<int>(rank);
}

constexpr int indexOf(Suit suit) {
  return static_cast<int>(suit);
}

struct Card {
  Rank rank = Rank::Two;
  Suit suit = Suit::Clubs;

  /// From 0 to 51: the four twos first, the four aces last.
  static constexpr Card at(int index) {
    return {static_cast<Rank>(2 + index / suitCount), static_cast<Suit>(index % suitCount)};
  }
  constexpr int index() const { return (value() - 2) * suitCount + indexOf(suit); }
  constexpr int value() const { return valueOf(rank); }
  bool operator==(const Card&) const = default;
};

using CardSpan = std::span<const Card>;

/// Up to seven cards in order, held without allocation.
class Cards {
public:
  static constexpr int capacity = 7;

  Cards() = default;
  explicit Cards(CardSpan cards) { append(cards); }

  /// There must be room.
  void add(Card card) { cards_.at(size_++) = card; }
  void append(CardSpan cards);

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(Card card) const;
  Card operator[](int index) const { return cards_[index]; }
  const Card* begin() const { return cards_.data(); }
  const Card* end() const { return cards_.data() + size_; }
  bool operator==(const Cards&) const = default;

private:
  std::array<Card, capacity> cards_{};
  std::uint8_t size_ = 0;
};

/// The 52 cards, in the order of Card::at.
std::array<Card, deckSize> fullDeck();

/// "Td".
std::string textOf(Card card);
/// "Td 9c 2s".
std::string textOf(CardSpan cards);

/// "ten of diamonds, nine of clubs".
std::string wordsOf(CardSpan cards);

/// "10" or "Q", as a card's corner has it.
std::string_view symbolOf(Rank rank);
/// "♠".
std::string_view symbolOf(Suit suit);
/// "queen".
std::string_view nameOf(Rank rank);
/// "sixes".
std::string_view pluralOf(Rank rank);
/// "spades".
std::string_view nameOf(Suit suit);

} // namespace katascope::poker
