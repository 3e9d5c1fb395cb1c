#include "app/models/poker/ShownCode.h"

#include "core/kata/Text.h"

#include <functional>

namespace katascope {
namespace {

using namespace poker;

/// Gives a variable's value for each of some hands.
class HandVariables {
public:
  HandVariables(const Trace& trace, Seats seats) : trace_(trace), seats_(seats) {}

  void add(std::string name, const std::function<std::string(const RankedHand&)>& valueOf) {
    addBySeat(std::move(name), [&](int seat) { return valueOf(trace_.handAt(seat)); });
  }

  void addNames(std::string name) {
    addBySeat(std::move(name), [&](int seat) { return trace_.deal().hands[seat].name; });
  }

  /// By name, or by its cards if there is just one.
  void addHands() {
    if (trace_.deal().size() > 1) {
      addNames("hand");
    } else {
      add("hand", [](const RankedHand& hand) { return textOf(hand.cards); });
    }
  }

  std::vector<Variable> all;

private:
  void addBySeat(std::string name, const std::function<std::string(int)>& valueAt) {
    std::vector<std::string> values;
    for (const int seat : seats_) {
      values.push_back(valueAt(seat));
    }
    all.push_back({std::move(name), values.empty() ? "none" : join(values, " | ")});
  }

  const Trace& trace_;
  Seats seats_;
};

Seats followed(const Trace& trace, Seats preferred) {
  if (trace.deal().playing().size() <= 2) {
    return trace.deal().playing();
  }
  Seats one;
  one.add(preferred.first());
  return one;
}

template <typename T>
std::string orNone(std::optional<T> value) {
  return std::string(value ? nameOf(*value) : "none");
}

std::string countsByValue(const RankedHand& hand) {
  std::vector<std::string> counts;
  for (int i = 0; i < hand.grouped.size(); i += hand.facts.ofValue[hand.grouped[i].value()]) {
    const Card card = hand.grouped[i];
    const int count = hand.facts.ofValue[card.value()];
    counts.push_back(std::string(symbolOf(card.rank)) +
                     (count > 1 ? "×" + std::to_string(count) : ""));
  }
  return join(counts, " ");
}

std::string countsOfCounts(const RankedHand& hand) {
  std::vector<std::string> counts;
  for (int size = suitCount; size > 1; --size) {
    if (hand.facts.groups[size] > 0) {
      counts.push_back(
          counted(hand.facts.groups[size], std::array{"pair", "three", "four"}.at(size - 2)));
    }
  }
  return counts.empty() ? "singles" : join(counts, ", ");
}

std::vector<Variable> variablesOf(const Trace& trace, Opening opening) {
  HandVariables variables(trace, followed(trace, trace.deal().playing()));
  if (opening == Opening::FaceDown) {
    variables.addNames("hand");
  } else {
    variables.addHands();
  }
  if (opening >= Opening::ValuesCounted) {
    variables.add("ofValue", countsByValue);
  }
  if (opening >= Opening::CountsCounted) {
    variables.add("groups", countsOfCounts);
  }
  if (opening >= Opening::FlushTested) {
    variables.add("flush", [](const RankedHand& hand) { return orNone(hand.facts.flush); });
  }
  if (opening >= Opening::StraightTested) {
    variables.add("straight", [](const RankedHand& hand) { return orNone(hand.facts.straight); });
  }
  return variables.all;
}

std::vector<Variable> variablesOf(const Trace& trace, const Rung& rung) {
  HandVariables variables(trace, followed(trace, rung.fitting.empty() ? rung.asked : rung.fitting));
  const auto groupsOf = [](int size) {
    return [size](const RankedHand& hand) { return std::to_string(hand.facts.groups[size]); };
  };
  variables.addHands();
  variables.add("pairs", groupsOf(2));
  variables.add("threes", groupsOf(3));
  if (rung.category == Category::StraightFlush) {
    variables.add("straightFlush",
                  [](const RankedHand& hand) { return orNone(hand.facts.straightFlush); });
  } else if (rung.category == Category::FourOfAKind) {
    variables.add("groups[4]", groupsOf(4));
  } else {
    variables.add("flush", [](const RankedHand& hand) { return orNone(hand.facts.flush); });
    variables.add("straight", [](const RankedHand& hand) { return orNone(hand.facts.straight); });
  }
  return variables.all;
}

std::vector<Variable> variablesOf(const Trace& trace, const Round& round) {
  HandVariables left(trace, round.after);
  left.addNames("left()");
  if (round.after.size() > 3) {
    left.all.front().value = std::to_string(round.after.size()) + " hands";
  }
  if (round.place) {
    left.all.push_back({"best", std::string(nameOf(trace.contest().category()))});
    left.all.push_back({"place", std::to_string(*round.place)});
  }
  return left.all;
}

std::vector<Variable> variablesOf(const Trace& trace, Conclusion /*conclusion*/) {
  const Seats winners = trace.contest().left();
  std::vector<Variable> variables = variablesOf(trace, Round{.after = winners});
  if (!winners.empty()) {
    variables.push_back({"best", std::string(nameOf(trace.contest().category()))});
  }
  return variables;
}

/// A lone hand has no showdown, so its last step stays on the ladder's last line.
Step stepOfCode(const Trace& trace, Step step) {
  const bool alone = trace.deal().playing().size() == 1;
  return alone && std::holds_alternative<Conclusion>(trace.at(step)) ? step.previous() : step;
}

} // namespace

CodePointer codeAt(const Trace& trace, Step step) {
  static const Listing& examine = Listing::shown("poker/examine");
  static const Listing& ladder = Listing::shown("poker/ladder");
  static const Listing& showdown = Listing::shown("poker/showdown");
  const Fact& fact = trace.at(stepOfCode(trace, step));
  if (std::holds_alternative<Opening>(fact)) {
    constexpr std::array marks{"start", "deal", "values", "counts", "flush", "straight"};
    return {&examine, marks.at(step.index)};
  }
  if (const auto* rung = std::get_if<Rung>(&fact)) {
    return {&ladder, std::string(keyOf(rung->category))};
  }
  if (const auto* round = std::get_if<Round>(&fact)) {
    return {&showdown, round->place ? "card" : "category"};
  }
  return {&showdown, "winners"};
}

std::vector<Variable> variablesAt(const Trace& trace, Step step) {
  return std::visit([&](const auto& fact) { return variablesOf(trace, fact); },
                    trace.at(stepOfCode(trace, step)));
}

} // namespace katascope
