#include "core/poker/BatchRanker.h"

#include <bit>

// The ranker has no table and no branch, and each value fits 16 bits. The compiler can so give each
// hand a lane of a vector register. A condition is a mask of all ones or all zeros.

namespace katascope::poker {
namespace {

/// C++ widens each sum and shift to 32 bits. Narrowing at once keeps twice the lanes in a register.
constexpr Lane narrow(int bits) {
  return static_cast<Lane>(bits);
}

constexpr Lane ifAny(Lane values) {
  return values != 0 ? 0xFFFF : 0;
}

constexpr Lane pick(Lane condition, Lane yes, Lane no) {
  return narrow(no ^ ((yes ^ no) & condition));
}

constexpr Lane dropLowest(Lane values) {
  return values & narrow(values - 1);
}

constexpr Lane dropTwo(Lane values) {
  return dropLowest(dropLowest(values));
}

/// Drops the lowest value unless it is the only one.
constexpr Lane dropSpare(Lane values) {
  return pick(ifAny(dropLowest(values)), dropLowest(values), values);
}

constexpr Lane ifFive(Lane suit) {
  return suit & ifAny(dropTwo(dropTwo(suit)));
}

constexpr Lane highestFive(Lane values) {
  const Lane pastFive = dropLowest(dropTwo(dropTwo(values)));
  return pick(ifAny(dropLowest(pastFive)), dropTwo(values),
              pick(ifAny(pastFive), dropLowest(values), values));
}

constexpr Lane topOfStraight(Lane values, Lane lowAce) {
  const Lane all = values | (narrow(values >> 13) & lowAce);
  const Lane twos = all & narrow(all << 1);
  const Lane tops = twos & narrow(twos << 2) & narrow(all << 4);
  return tops & narrow(~(tops >> 1));
}

struct LaneStrength {
  Lane category;
  Lane major;
  Lane minor;

  /// Going up the ladder, each category that fits replaces what was found below it.
  constexpr void raise(Lane fits, Category to, Lane newMajor) {
    category = pick(fits, narrow(indexOf(to)), category);
    major = pick(fits, newMajor, major);
  }
};

[[gnu::always_inline]] inline LaneStrength rankLane(Lane c, Lane d, Lane h, Lane s, Lane seven,
                                                    Lane lowAce) {
  const Lane once = c | d | h | s;
  const Lane twice = (c & d) | (h & s) | ((c | d) & (h | s));
  const Lane thrice = (c & d & (h | s)) | (h & s & (c | d));
  const Lane fours = c & d & h & s;
  const Lane flush = ifFive(c) | ifFive(d) | ifFive(h) | ifFive(s);
  const Lane straight = topOfStraight(pick(ifAny(flush), flush, once), lowAce);
  const Lane twoGroups = ifAny(dropLowest(twice));
  const Lane fullHouse = twoGroups & ifAny(thrice);

  LaneStrength result{};
  result.raise(ifAny(twice), Category::Pair, twice);
  result.raise(twoGroups, Category::TwoPair, pick(ifAny(dropTwo(twice)), dropLowest(twice), twice));
  result.raise(ifAny(thrice), Category::ThreeOfAKind, thrice);
  result.raise(ifAny(straight), Category::Straight, straight);
  result.raise(ifAny(flush), Category::Flush, highestFive(flush));
  result.raise(fullHouse, Category::FullHouse, dropSpare(thrice));
  result.raise(ifAny(fours), Category::FourOfAKind, fours);
  result.raise(ifAny(flush) & ifAny(straight), Category::StraightFlush, straight);

  // Two groups or four of a kind leave room for one more value. Otherwise two of seven cards go.
  const Lane rest = narrow(pick(fullHouse & ~ifAny(fours), twice, once) & ~result.major);
  const Lane kickers =
      pick(twoGroups | ifAny(fours), dropSpare(dropSpare(rest)), pick(seven, dropTwo(rest), rest));
  result.minor = narrow(kickers & ~ifAny(flush | straight));
  return result;
}

[[gnu::always_inline]] inline void rankLanes(const HandBatch& hands, SuitMasks shared,
                                             BatchRules rules, StrengthBatch& strengths) {
  const Lane seven = rules.size == HandSize::Seven ? 0xFFFF : 0;
  const Lane lowAce = rules.aceLow == AceLow::Yes ? 1 << 1 : 0;
  const auto& suits = hands.suits;
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC ivdep // Without this, GCC fears that the strengths overlap the hands.
#endif
  for (int i = 0; i < batchSize; ++i) {
    const LaneStrength found =
        rankLane(suits[0][i] | shared[0], suits[1][i] | shared[1], suits[2][i] | shared[2],
                 suits[3][i] | shared[3], seven, lowAce);
    strengths.category[i] = static_cast<Category>(found.category);
    strengths.major[i] = found.major;
    strengths.minor[i] = found.minor;
  }
}

#if defined(__x86_64__)
#define KATASCOPE_AVX2 [[gnu::target("avx2")]]
#define KATASCOPE_HAS_AVX2 __builtin_cpu_supports("avx2")
#else
#define KATASCOPE_AVX2
#define KATASCOPE_HAS_AVX2 false
#endif

KATASCOPE_AVX2 void rankLanesAvx2(const HandBatch& hands, SuitMasks shared, BatchRules rules,
                                  StrengthBatch& strengths) {
  rankLanes(hands, shared, rules, strengths);
}

} // namespace

void rankBatch(const HandBatch& hands, SuitMasks shared, BatchRules rules,
               StrengthBatch& strengths) {
  if (rules.instructions == Instructions::Avx2) {
    rankLanesAvx2(hands, shared, rules, strengths);
  } else {
    rankLanes(hands, shared, rules, strengths);
  }
}

Instructions bestInstructions() {
  return KATASCOPE_HAS_AVX2 ? Instructions::Avx2 : Instructions::Portable;
}

SuitMasks masksOf(CardSpan cards) {
  SuitMasks masks{};
  for (const Card card : cards) {
    masks[indexOf(card.suit)] |= narrow(1 << card.value());
  }
  return masks;
}

void HandBatch::put(int lane, SuitMasks masks) {
  for (int suit = 0; suit < suitCount; ++suit) {
    suits[suit][lane] = masks[suit];
  }
}

Strength StrengthBatch::at(int lane) const {
  const auto highest = [](unsigned values) { return static_cast<int>(std::bit_width(values)) - 1; };
  const std::span<const int> starts = tieBreaks(category[lane]);
  if (starts.size() == 1) {
    return straightStrength(category[lane], highest(major[lane]));
  }
  Strength strength(category[lane]);
  unsigned values = (unsigned{major[lane]} << 16) | minor[lane];
  for (int place = 0, group = 0; place < Strength::places; ++place) {
    if (group + 1 < std::ssize(starts) && place == starts[group + 1]) {
      values ^= 1U << highest(values);
      ++group;
    }
    strength.put(place, highest(values) % 16);
  }
  return strength;
}

} // namespace katascope::poker
