#include "core/poker/check/Mistakes.h"

#include "core/kata/check/Checker.h"
#include "core/poker/check/Slips.h"

#include <algorithm>

namespace katascope::poker {
namespace {

/// Fewer answers fit too many rankers to say which gave them.
constexpr std::size_t leastEvidence = 100;

struct Evidence {
  std::vector<Valuation> hands;
  const Comparison* answer;
};

bool explains(std::initializer_list<const Slip*> slips, const std::vector<Evidence>& evidence) {
  return std::ranges::all_of(evidence, [&](Evidence one) {
    for (Valuation& hand : one.hands) {
      for (const Slip* slip : slips) {
        slip->apply(hand);
      }
    }
    return one.hands.size() == 1
               ? one.answer->actual == keyOf(one.hands[0].category)
               : one.answer->actual == winnerFor(one.hands[0].against(one.hands[1]));
  });
}

/// The wrong answers come first, since they rule out most slips at once.
std::vector<Evidence> evidenceIn(std::span<const Comparison> answers, AceLow aceLow) {
  std::vector<Evidence> evidence;
  for (const Comparison& answer : answers) {
    Evidence& one = evidence.emplace_back(Evidence{{}, &answer});
    const Hands hands = handsIn(answer.input).value();
    for (const FiveCards& hand : hands) {
      one.hands.push_back(Valuation::of(hand, static_cast<int>(one.hands.size()), aceLow));
    }
  }
  std::ranges::stable_partition(evidence,
                                [](const Evidence& one) { return !check::isRight(*one.answer); });
  return evidence;
}

std::string slipsBehind(const std::vector<Evidence>& evidence) {
  const std::vector<Slip>& slips = knownSlips();
  for (const Slip& slip : slips) {
    if (explains({&slip}, evidence)) {
      return slip.words;
    }
  }
  for (auto first = slips.begin(); first != slips.end(); ++first) {
    for (auto second = first + 1; second != slips.end(); ++second) {
      if (explains({&*first, &*second}, evidence)) {
        return first->words + ", and " + second->words;
      }
    }
  }
  return {};
}

bool namesTheLoser(const Comparison& answer) {
  return answer.expected == "Tie"
             ? answer.actual == "Tie"
             : answer.actual == (answer.expected == "Black" ? "White" : "Black");
}

} // namespace

std::string mistakeBehind(std::span<const Comparison> answers, AceLow aceLow) {
  if (answers.size() < leastEvidence) {
    return {};
  }
  const std::string& first = answers.front().actual;
  if (std::ranges::count(answers, first, &Comparison::actual) == std::ssize(answers)) {
    return "Every answer is " + quote(first) + ".";
  }
  if (std::ranges::all_of(answers, namesTheLoser)) {
    return "Your answers name the loser. The first five cards are Black's.";
  }
  const std::string slips = slipsBehind(evidenceIn(answers, aceLow));
  return slips.empty() ? "" : "Your answers match a ranker that " + slips + ".";
}

} // namespace katascope::poker
