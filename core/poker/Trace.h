#pragma once

#include "core/kata/Step.h"
#include "core/poker/Deal.h"
#include "core/poker/shown/Examine.h"

#include <variant>

namespace katascope::poker {

/// The steps that every trace starts with. The number is the step.
enum class Opening { FaceDown, Dealt, ValuesCounted, CountsCounted, FlushTested, StraightTested };

/// A category tried on the hands that fitted none above it.
struct Rung {
  Category category;
  Seats asked;
  Seats fitting;
};

struct Conclusion {};
using Fact = std::variant<Opening, Rung, Round, Conclusion>;

/// What the ranker found in one hand.
struct RankedHand {
  /// With the board.
  Cards cards;
  Facts facts;
  Strength strength;
  /// Empty if the hand has folded.
  Cards best;
  /// All the cards, the biggest group of equal values first, then by value.
  Cards grouped;
  /// The nearest it comes to a flush: the cards of its commonest suit.
  Cards suited;
  /// The nearest it comes to a straight: its longest row of values, from the top down.
  Cards run;
};

/// All hands go through each step together: the opening, the ladder down to the weakest hand, the
/// rounds of the showdown if there is one, and the conclusion.
class Trace {
public:
  Trace(Deal deal, AceLow aceLow);

  const Deal& deal() const { return deal_; }
  AceLow aceLow() const { return aceLow_; }
  const Contest& contest() const { return contest_; }
  const RankedHand& handAt(int seat) const { return hands_.at(seat); }

  int stepCount() const { return static_cast<int>(facts_.size()); }
  const Fact& at(Step step) const { return facts_.at(step.index); }

  static Step stepOf(Opening opening) { return Step(static_cast<int>(opening)); }
  /// None if every hand has its category before the ladder gets so far.
  std::optional<Step> stepOf(Category rung) const;
  /// Whether the hand has found its category by this step.
  bool isNamed(int seat, Step step) const;
  /// The round that left a single winner, if there was one.
  std::optional<Round> decidingRound() const;
  /// The hands that are neither folded nor beaten after this step.
  Seats leftAfter(Step step) const;

private:
  void descendLadder();

  Deal deal_;
  AceLow aceLow_;
  Contest contest_;
  std::vector<RankedHand> hands_;
  std::vector<Fact> facts_;
};

} // namespace katascope::poker
