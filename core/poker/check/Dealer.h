#pragma once

#include "core/kata/Random.h"
#include "core/poker/check/Hands.h"

namespace katascope::poker {

/// A hand's ranks, from the most significant, and whether it is all of one suit.
struct Pattern {
  std::array<int, handSize> values{};
  bool suited = false;

  /// From text such as "A5432", or "AKQJTs" for one suit.
  static Pattern of(std::string_view text);
  /// Suits its cards in turn, so that neighbours of one rank differ.
  FiveCards plainHand() const;
};

/// The weakest and the strongest hand of a category, whether or not an ace may be low.
Pattern weakestOf(Category category);
Pattern strongestOf(Category category);

/// Builds hands to order, since shuffling would hardly ever meet the hard cases.
class Dealer {
public:
  explicit Dealer(std::uint64_t seed) : random_(seed) {}

  Random& random() { return random_; }

  /// Any hand of the category but A-2-3-4-5.
  Pattern draw(Category category) { return drawLike({}, 0, category); }
  /// The same, with the model's ranks before this place of the best five. Its ranks may fall out of
  /// order, and so agree with the model's for fewer places.
  Pattern drawLike(const Pattern& model, int place, Category category);

  /// Gives the ranks suits at random. Nothing if one deck has too few cards of a rank.
  std::optional<Hands> deal(const std::vector<Pattern>& patterns);

private:
  Random random_;
};

} // namespace katascope::poker
