#pragma once

#include "core/poker/Strength.h"

namespace katascope::poker {

constexpr int batchSize = 64;

/// A set of card values, in which bit n stands for the value n.
using Lane = std::uint16_t;
/// Cards as one set of values for each suit.
using SuitMasks = std::array<Lane, suitCount>;

SuitMasks masksOf(CardSpan cards);

/// A hand in each lane, laid out by suit so that one instruction works on many hands.
struct alignas(batchSize) HandBatch {
  std::array<std::array<Lane, batchSize>, suitCount> suits{};

  void put(int lane, SuitMasks masks);
};

/// Within a category, hands compare by `major` and then by `minor`, as numbers.
struct alignas(batchSize) StrengthBatch {
  std::array<Category, batchSize> category{};
  /// The values that make the category. A straight has only its top, and high card has none.
  std::array<Lane, batchSize> major{};
  /// The kickers, or a full house's pair.
  std::array<Lane, batchSize> minor{};

  Strength at(int lane) const;
};

enum class HandSize { Five = 5, Seven = 7 };
enum class Instructions { Portable, Avx2 };

/// The fastest that this processor has.
Instructions bestInstructions();

struct BatchRules {
  /// The cards in each hand, with the shared ones.
  HandSize size = HandSize::Seven;
  AceLow aceLow = AceLow::Yes;
  Instructions instructions = bestInstructions();
};

/// Ranks each hand together with the shared cards, as strengthOf() would.
void rankBatch(const HandBatch& hands, SuitMasks shared, BatchRules rules,
               StrengthBatch& strengths);

} // namespace katascope::poker
