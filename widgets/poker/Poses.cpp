#include "widgets/poker/Poses.h"

#include <algorithm>
#include <cmath>

namespace katascope {
namespace {

using namespace poker;

Cards followedByRest(Cards first, const Cards& all) {
  for (const Card card : all) {
    if (!first.contains(card)) {
      first.add(card);
    }
  }
  return first;
}

/// Face down, the cards lie in a pile at the start of their row.
HandPose dealtPose(int count, bool faceDown) {
  HandPose pose;
  for (int i = 0; i < count; ++i) {
    pose[i] = {.x = i * (faceDown ? 0.07 : cardPitch), .faceUp = faceDown ? 0.0 : 1.0};
  }
  return pose;
}

class Poser {
public:
  Poser(const Trace& trace, int seat) : trace_(trace), seat_(seat), hand_(trace.handAt(seat)) {}

  HandPose at(Step step) {
    const Fact& fact = trace_.at(step);
    if (trace_.deal().hands[seat_].folded || step <= Trace::stepOf(Opening::Dealt)) {
      asDealt(step);
    } else if (const auto* opening = std::get_if<Opening>(&fact)) {
      examine(*opening);
    } else if (trace_.isNamed(seat_, step)) {
      showBestFive();
      compete(step);
    } else {
      lineUpGroups();
    }
    return pose_;
  }

private:
  CardPose& of(Card card) {
    return pose_[std::ranges::find(hand_.cards, card) - hand_.cards.begin()];
  }

  template <typename Test>
  void lineUp(const Cards& order, Test hasGapBefore) {
    double x = 0;
    for (int i = 0; i < order.size(); ++i, x += cardPitch) {
      x += i > 0 && hasGapBefore(i) ? groupGap : 0;
      of(order[i]).x = x;
    }
  }

  bool endsGroup(const Cards& order, int next) const {
    return order[next].rank != order[next - 1].rank &&
           hand_.facts.ofValue[order[next - 1].value()] > 1;
  }

  void lineUpGroups() {
    lineUp(hand_.grouped, [&](int i) { return endsGroup(hand_.grouped, i); });
  }

  void asDealt(Step step) {
    pose_ = dealtPose(hand_.cards.size(), step.index == 0);
    const Hand& own = trace_.deal().hands[seat_];
    for (int i = 0; i < hand_.cards.size(); ++i) {
      pose_[i].taken = i < own.cards.size() ? 1 : 0;
      pose_[i].dimmed = own.folded && step.index > 0 ? 1 : 0;
    }
  }

  void examine(Opening opening) {
    if (opening == Opening::FlushTested || opening == Opening::StraightTested) {
      const Cards& nearest = opening == Opening::FlushTested ? hand_.suited : hand_.run;
      lineUp(followedByRest(nearest, hand_.grouped), [&](int i) { return i == nearest.size(); });
      for (const Card card : nearest) {
        of(card).marked = 1;
      }
      return;
    }
    lineUpGroups();
    for (const Card card : hand_.cards) {
      const bool inGroup = hand_.facts.ofValue[card.value()] > 1;
      of(card).marked = opening == Opening::CountsCounted && inGroup ? 1 : 0;
    }
  }

  void showBestFive() {
    const Category category = hand_.strength.category();
    const Cards order = followedByRest(hand_.best, hand_.grouped);
    const int counting = cardsThatCount(category);
    const bool twoGroups = category == Category::TwoPair || category == Category::FullHouse;
    lineUp(order, [&](int i) {
      return i == counting || i == Strength::places || (twoGroups && i == tieBreaks(category)[1]);
    });
    for (int i = 0; i < order.size(); ++i) {
      of(order[i]).raised = i < counting ? 1 : 0;
      of(order[i]).dimmed = i < Strength::places ? 0 : 1;
    }
  }

  void compete(Step step) {
    const Fact& fact = trace_.at(step);
    std::optional<Round> round =
        std::holds_alternative<Conclusion>(fact) ? trace_.decidingRound() : std::nullopt;
    if (const auto* current = std::get_if<Round>(&fact)) {
      round = *current;
    }
    if (round && round->place && round->before.contains(seat_)) {
      for (const Card card : hand_.best) {
        of(card).marked = card.value() == hand_.strength.valueAt(*round->place) ? 1 : 0;
      }
    }
    // Among many hands the beaten ones step back, but their best five can still be told.
    if (trace_.deal().size() > 2 && !trace_.leftAfter(step).contains(seat_)) {
      for (const Card card : hand_.best) {
        of(card).dimmed = of(card).marked > 0 ? 0 : 0.4;
      }
    }
  }

  const Trace& trace_;
  int seat_;
  const RankedHand& hand_;
  HandPose pose_;
};

} // namespace

CardPose CardPose::towards(const CardPose& other, double amount) const {
  CardPose pose;
  for (const auto part : {&CardPose::x, &CardPose::faceUp, &CardPose::taken, &CardPose::raised,
                          &CardPose::dimmed, &CardPose::marked}) {
    pose.*part = std::lerp(this->*part, other.*part, amount);
  }
  return pose;
}

HandPose poseOf(const Trace& trace, int seat, Step step) {
  return Poser(trace, seat).at(step);
}

HandPose boardPoseOf(const Trace& trace, Step step) {
  const Cards& board = trace.deal().board;
  HandPose pose = dealtPose(board.size(), step.index == 0);
  if (std::holds_alternative<Conclusion>(trace.at(step))) {
    for (int i = 0; i < board.size(); ++i) {
      pose[i].dimmed = 1;
      for (const int seat : trace.contest().left()) {
        pose[i].dimmed = trace.handAt(seat).best.contains(board[i]) ? 0 : pose[i].dimmed;
      }
    }
  }
  return pose;
}

} // namespace katascope
