#pragma once

#include "core/poker/Trace.h"

#include <QString>

namespace katascope {

/// From one card's left edge to the next one's, and the extra room between groups, in card widths.
constexpr double cardPitch = 1.06;
constexpr double groupGap = 0.2;

/// How wide a row of cards can get, in card widths.
constexpr double rowSpan(int cards) {
  const int gaps = cards / 2; // At worst, one after each pair.
  return (cards - 1) * cardPitch + 1 + gaps * groupGap;
}

struct CardPose {
  /// Its place in the row, from 0.
  int slot = 0;
  /// The card that this step is about.
  bool marked = false;
  bool dimmed = false;
};

/// Neighbouring cards with a bracket and a name.
struct CardGroup {
  int first = 0;
  int count = 0;
  QString name;
  bool decides = false;

  bool operator==(const CardGroup&) const = default;
};

/// How a hand lies when a step is at rest.
struct HandPose {
  /// In the order of Deal::cardsAt().
  std::vector<CardPose> cards;
  std::vector<CardGroup> groups{};

  std::vector<int> order() const;
  /// How far the gaps between groups move this slot, in card widths.
  double gapsBefore(int slot) const;
};

HandPose poseOf(const poker::Trace& trace, int seat, Step step);
/// The board's own row, which dims the cards that the winners do not use.
HandPose boardPoseOf(const poker::Trace& trace, Step step);

} // namespace katascope
