#pragma once

#include "core/poker/check/Hands.h"

namespace katascope::poker {

struct HandsGroup {
  std::string title;
  std::vector<Hands> cases{};
};

/// Deals from one deck. Those of the last group come once. Every other comes in both seat orders,
/// with its cards sorted and shuffled.
std::vector<HandsGroup> winnerCases(std::uint64_t seed, AceLow aceLow);

/// Single hands. Those of the last group come once, and every other sorted and shuffled.
std::vector<HandsGroup> categoryCases(std::uint64_t seed);

} // namespace katascope::poker
