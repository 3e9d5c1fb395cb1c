#include "core/poker/reader/Spelling.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

namespace katascope::poker {
namespace {

// Unicode has a row of 16 for each suit: spades, hearts, diamonds, clubs.
constexpr char32_t firstPlayingCard = 0x1F0A0;
constexpr char32_t lastPlayingCard = 0x1F0FF;

std::optional<Card> playingCard(char32_t code) {
  constexpr std::array<int, 16> values{0, 14, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 12, 13, 0};
  const char32_t row = (code - firstPlayingCard) / 16;
  if (code < firstPlayingCard || row >= suitCount || values[code % 16] == 0) {
    return std::nullopt;
  }
  return Card{static_cast<Rank>(values[code % 16]), static_cast<Suit>(suitCount - 1 - row)};
}

void skipVariationSelector(std::string_view& word) {
  if (word.starts_with("\uFE0E") || word.starts_with("\uFE0F")) {
    word.remove_prefix(utf8::first(word).size);
  }
}

// For each byte, its place among the letters of either case, or -1.
constexpr std::array<std::int8_t, 256> placesOf(std::string_view upper, std::string_view lower) {
  std::array<std::int8_t, 256> places{};
  places.fill(-1);
  for (std::size_t place = 0; place < upper.size(); ++place) {
    places[upper[place]] = places[lower[place]] = static_cast<std::int8_t>(place);
  }
  return places;
}

std::optional<Rank> takeRank(std::string_view& word) {
  static constexpr auto places = placesOf("23456789TJQKA", "23456789tjqka");
  if (word.starts_with("10")) {
    word.remove_prefix(2);
    return Rank::Ten;
  }
  if (word.empty() || places[static_cast<unsigned char>(word.front())] < 0) {
    return std::nullopt;
  }
  const auto rank = static_cast<Rank>(2 + places[static_cast<unsigned char>(word.front())]);
  word.remove_prefix(1);
  return rank;
}

std::optional<Suit> takeSuit(std::string_view& word) {
  static constexpr auto places = placesOf("CDHS", "cdhs");
  if (!word.empty() && places[static_cast<unsigned char>(word.front())] >= 0) {
    const auto suit = static_cast<Suit>(places[static_cast<unsigned char>(word.front())]);
    word.remove_prefix(1);
    return suit;
  }
  const auto [code, size] = utf8::first(word);
  const std::size_t place = std::u32string_view(U"♣♦♥♠♧♢♡♤").find(code == U'❤' ? U'♥' : code);
  if (place == std::u32string_view::npos) {
    return std::nullopt;
  }
  word.remove_prefix(size);
  skipVariationSelector(word);
  return static_cast<Suit>(place % suitCount);
}

std::optional<Card> takeAnyCard(std::string_view& word) {
  if (const auto rank = takeRank(word)) {
    const auto suit = takeSuit(word);
    return suit ? std::optional(Card{*rank, *suit}) : std::nullopt;
  }
  if (const auto suit = takeSuit(word)) {
    const auto rank = takeRank(word);
    return rank ? std::optional(Card{*rank, *suit}) : std::nullopt;
  }
  const auto [code, size] = utf8::first(word);
  word.remove_prefix(size);
  skipVariationSelector(word);
  return playingCard(code);
}

} // namespace

std::optional<Card> takeCard(std::string_view& word) {
  std::string_view rest = word;
  const auto card = takeAnyCard(rest);
  if (card) {
    word = rest;
  }
  return card;
}

std::optional<Rank> rankCalled(std::string_view word) {
  const std::string name = lowered(word);
  if (const auto rank = takeRank(word); rank && word.empty()) {
    return rank;
  }
  for (const Card card : fullDeck()) {
    if (name == nameOf(card.rank)) {
      return card.rank;
    }
  }
  return name == "deuce" ? std::optional(Rank::Two) : std::nullopt;
}

std::optional<Suit> suitCalled(std::string_view word) {
  const std::string name = lowered(word);
  if (const auto suit = takeSuit(word); suit && word.empty()) {
    return suit;
  }
  for (const Suit suit : {Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades}) {
    if (name == nameOf(suit) || name + 's' == nameOf(suit)) {
      return suit;
    }
  }
  return std::nullopt;
}

bool isForeignCard(std::string_view word) {
  const std::string name = lowered(word);
  for (; !word.empty(); word.remove_prefix(utf8::first(word).size)) {
    const char32_t code = utf8::first(word).code;
    if (code >= firstPlayingCard && code <= lastPlayingCard && !playingCard(code)) {
      return true;
    }
  }
  return name == "joker" || name == "knight";
}

} // namespace katascope::poker
