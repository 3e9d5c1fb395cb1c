#pragma once

#include "core/poker/Trace.h"

namespace katascope {

/// From one card's left edge to the next one's, and the extra room between groups, in card widths.
constexpr double cardPitch = 1.06;
constexpr double groupGap = 0.2;

/// How wide a row of cards can get, in card widths.
constexpr double rowSpan(int cards) {
  const int gaps = cards / 2; // At worst, one after each pair.
  return (cards - 1) * cardPitch + 1 + gaps * groupGap;
}

/// Where a card is in its hand's row and how it looks. All but `x` run from 0 to 1.
struct CardPose {
  /// In card widths.
  double x = 0;
  double faceUp = 1;
  /// 0 while a shared card is still on the board.
  double taken = 1;
  double raised = 0;
  double dimmed = 0;
  /// The card that this step is about.
  double marked = 0;

  CardPose towards(const CardPose& other, double amount) const;
};

/// A pose for each card, in the order of Deal::cardsAt().
using HandPose = std::array<CardPose, poker::Cards::capacity>;

HandPose poseOf(const poker::Trace& trace, int seat, Step step);

/// The board's own row, which lights the cards that the winners use.
HandPose boardPoseOf(const poker::Trace& trace, Step step);

} // namespace katascope
