#include "core/poker/follow/PokerFollower.h"

#include "core/kata/Text.h"
#include "core/poker/follow/Holdings.h"

#include <unordered_map>

namespace katascope::poker {
namespace {

constexpr std::size_t mostHoldings = 6;

class HoldingFinder {
public:
  HoldingFinder(Hands dealt, const trace::Log& log, bool isRight)
      : dealt_(std::move(dealt)), isRight_(isRight) {
    for (const trace::History& history : historiesIn(log)) {
      if (const auto two = numberOfTwoIn(*history.states.back().value, dealt_)) {
        two_ = *two;
      }
    }
  }

  /// Counts may fit both hands. They are then of the one whose cards are at hand.
  std::vector<Variable> in(const trace::Scope& scope) {
    std::vector<Variable> holdings;
    Hands atHand;
    for (const trace::Named& variable : scope) {
      add(holdings, atHand, variable.name, *variable.value);
    }
    holdings.resize(std::min(holdings.size(), mostHoldings));
    return holdings;
  }

private:
  void add(std::vector<Variable>& holdings, Hands& atHand, const std::string& name,
           const trace::Value& value) {
    const auto [known, isNew] = cards_.try_emplace(&value);
    CardGroups groups = isNew ? known->second = cardsIn(value, dealt_, two_) : known->second;
    for (const FiveCards& hand : dealt_) {
      if (!groups.empty() && std::ranges::is_permutation(groups.front(), hand) &&
          std::ranges::count(atHand, hand) == 0) {
        atHand.push_back(hand);
      }
    }
    // A program that is wrong may have numbered its ranks so that they fit the other hand.
    if (groups.empty() && (isRight_ || atHand.size() == 1 || dealt_.size() == 1)) {
      groups = groupsCountedBy(value, atHand.size() == 1 ? atHand : dealt_);
    }
    Lines texts;
    for (const std::vector<Card>& group : groups) {
      texts.push_back(textOf(group));
    }
    if (!texts.empty()) {
      holdings.push_back({name, join(texts, " | ")});
      return;
    }
    for (std::size_t at = 0; at < std::min(value.keys.size(), mostHoldings); ++at) {
      add(holdings, atHand, name + '.' + value.keys[at].text, value.items[at]);
    }
  }

  Hands dealt_;
  bool isRight_;
  int two_ = 2;
  std::unordered_map<const trace::Value*, CardGroups> cards_;
};

void followPoker(trace::Trace& trace, const trace::Log& log, const trace::Observed* /*twin*/) {
  HoldingFinder finder(handsIn(trace.answer.input).value(), log, trace.isRight());
  bool hasCards = log.steps.empty();
  for (std::size_t index = 0; index < log.steps.size(); ++index) {
    trace.steps[index].cards = finder.in(log.steps[index].variables);
    hasCards = hasCards || !trace.steps[index].cards.empty();
  }
  trace.note +=
      hasCards ? ""
               : " No variable holds cards in a form that is known, so only the deal is drawn.";
}

} // namespace

trace::Follower pokerFollower() {
  return {followPoker};
}

} // namespace katascope::poker
