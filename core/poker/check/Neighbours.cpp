#include "core/poker/check/Neighbours.h"

#include "core/poker/Ranker.h"
#include "core/poker/check/Dealer.h"

#include <algorithm>
#include <bitset>

namespace katascope::poker {
namespace {

Pattern patternOf(const FiveCards& hand) {
  Pattern pattern{.suited = std::ranges::count(hand, hand[0].suit, &Card::suit) == handSize};
  std::ranges::transform(hand, pattern.values.begin(), &Card::value);
  return pattern;
}

class Neighbourhood {
public:
  explicit Neighbourhood(const Hands& hands) : hands_(hands) {
    std::ranges::transform(hands, std::back_inserter(patterns_), patternOf);
  }

  std::vector<Hands> all() {
    found_.push_back(sortedByRank(hands_));
    for (std::size_t seat = 0; seat < hands_.size(); ++seat) {
      changeCards(seat);
      changeRanks(seat, seat + 1);
      for (const Category category : allCategories) {
        std::vector<Pattern> patterns = patterns_;
        patterns[seat] = weakestOf(category);
        addDealt(patterns);
      }
    }
    if (hands_.size() == 2) {
      changeRanks(0, 2);
    }
    return std::move(found_);
  }

private:
  /// The order of the cards may be what matters, so it is tried both kept and sorted.
  void add(const Hands& hands) {
    found_.push_back(hands);
    found_.push_back(sortedByRank(hands));
  }

  void addDealt(const std::vector<Pattern>& patterns) {
    if (const auto hands = dealer_.deal(patterns)) {
      add(*hands);
    }
  }

  /// Keeps the suits if one deck allows it, since they too may be what matters.
  void addReranked(const Hands& hands) {
    if (fitsOneDeck(hands)) {
      add(hands);
      return;
    }
    std::vector<Pattern> patterns(hands.size());
    std::ranges::transform(hands, patterns.begin(), patternOf);
    addDealt(patterns);
  }

  void changeCards(std::size_t seat) {
    for (int i = 0; i < handSize; ++i) {
      for (int value = 2; value < hands_[seat][i].value(); ++value) {
        Hands hands = hands_;
        hands[seat][i].rank = static_cast<Rank>(value);
        addReranked(hands);
      }
    }
    std::vector<Pattern> unsuited = patterns_;
    unsuited[seat].suited = false;
    addDealt(unsuited);
  }

  /// Lowers whole ranks in the seats from `first` up to `end`, so that pairs stay pairs.
  void changeRanks(std::size_t first, std::size_t end) {
    std::bitset<rankCount + 2> held;
    for (std::size_t seat = first; seat < end; ++seat) {
      for (const Card card : hands_[seat]) {
        held.set(card.value());
      }
    }
    const auto addMapped = [&](auto newValue) {
      Hands hands = hands_;
      for (std::size_t seat = first; seat < end; ++seat) {
        for (Card& card : hands[seat]) {
          card.rank = static_cast<Rank>(std::max(2, newValue(card.value())));
        }
      }
      addReranked(hands);
    };
    const auto heldBelow = [&](int value) {
      return static_cast<int>((held << (held.size() - value)).count());
    };
    for (int from = 2; from <= valueOf(Rank::Ace); ++from) {
      addMapped([&](int value) { return value - from + 1; });
      // Closes every gap between the ranks but one, which keeps five of them from being a straight.
      addMapped(
          [&](int value) { return std::min(value, heldBelow(value) + (value > from ? 3 : 2)); });
      for (int to = 2; to < from && held[from]; ++to) {
        addMapped([&](int value) { return value == from ? to : value; });
      }
    }
  }

  const Hands& hands_;
  std::vector<Pattern> patterns_;
  Dealer dealer_{0};
  std::vector<Hands> found_;
};

} // namespace

check::Weight weightOf(const Hands& hands, AceLow aceLow) {
  check::Weight weight{};
  for (const FiveCards& hand : hands) {
    weight[0] += indexOf(strengthOf(hand, aceLow).category());
    for (int i = 0; i < handSize; ++i) {
      weight[1] += hand[i].value();
      weight[2] += i > 0 && hand[i].rank < hand[i - 1].rank ? 1 : 0;
    }
  }
  return weight;
}

std::vector<Hands> neighboursOf(const Hands& hands) {
  return Neighbourhood(hands).all();
}

} // namespace katascope::poker
