#include "core/poker/check/Diagnosis.h"

#include "core/check/Checker.h"
#include "core/poker/check/KnownMistakes.h"

#include <algorithm>

namespace katascope::poker {
namespace {

/// Fewer answers fit too many rankers to say which gave them.
constexpr std::size_t leastEvidence = 100;

struct Attempt {
  std::vector<Valuation> hands;
  const Comparison* answer;
};

std::string answerFrom(const std::vector<Valuation>& hands) {
  return hands.size() == 1 ? std::string(keyOf(hands[0].category))
                           : winnerFor(hands[0].against(hands[1]));
}

bool explains(std::initializer_list<const KnownMistake*> mistakes,
              const std::vector<Attempt>& attempts) {
  return std::ranges::all_of(attempts, [&](Attempt one) {
    for (Valuation& hand : one.hands) {
      for (const KnownMistake* mistake : mistakes) {
        mistake->apply(hand);
      }
    }
    return one.answer->actual == answerFrom(one.hands);
  });
}

/// The wrong answers come first, since they rule out most mistakes at once.
std::vector<Attempt> attemptsIn(std::span<const Comparison> answers, AceLow aceLow) {
  std::vector<Attempt> attempts;
  for (const Comparison& answer : answers) {
    Attempt& one = attempts.emplace_back(Attempt{{}, &answer});
    const Hands hands = handsIn(answer.input).value();
    for (const FiveCards& hand : hands) {
      one.hands.push_back(Valuation::of(hand, static_cast<int>(one.hands.size()), aceLow));
    }
  }
  std::ranges::stable_partition(attempts,
                                [](const Attempt& one) { return !check::isRight(*one.answer); });
  return attempts;
}

/// Whether the answers keep to this rule wherever it makes a difference, and are not just wrong
/// for the most part.
bool followsRule(std::span<const Comparison> answers, AceLow aceLow) {
  int telling = 0;
  for (const Attempt& one : attemptsIn(answers, aceLow)) {
    if (const std::string answer = answerFrom(one.hands); answer != one.answer->expected) {
      if (answer != one.answer->actual) {
        return false;
      }
      ++telling;
    }
  }
  return telling > 1 && std::ranges::count_if(answers, check::isRight) * 2 > std::ssize(answers);
}

std::string mistakesBehind(const std::vector<Attempt>& evidence) {
  const std::vector<KnownMistake>& mistakes = knownMistakes();
  for (const KnownMistake& mistake : mistakes) {
    if (explains({&mistake}, evidence)) {
      return mistake.words;
    }
  }
  for (auto first = mistakes.begin(); first != mistakes.end(); ++first) {
    for (auto second = first + 1; second != mistakes.end(); ++second) {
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

std::vector<check::WrongSolution> wrongSolutions(AceLow aceLow) {
  std::vector<check::WrongSolution> all;
  for (const KnownMistake& mistake : knownMistakes()) {
    if (std::ranges::count(all, mistake.words, &check::WrongSolution::name) > 0) {
      continue;
    }
    all.push_back({mistake.words, [&mistake, aceLow](const std::string& input) {
                     const Comparison asked{input, {}, {}};
                     std::vector<Valuation> hands = attemptsIn({&asked, 1}, aceLow).front().hands;
                     std::ranges::for_each(hands, std::cref(mistake.apply));
                     return answerFrom(hands);
                   }});
  }
  return all;
}

check::Hint mistakeBehind(std::span<const Comparison> answers, AceLow aceLow) {
  if (answers.size() < leastEvidence) {
    return {};
  }
  if (std::ranges::all_of(answers, namesTheLoser)) {
    return {"Your answers name the loser. The first five cards are Black's."};
  }
  check::Hint hint;
  if (const std::string mistakes = mistakesBehind(attemptsIn(answers, aceLow)); !mistakes.empty()) {
    hint.words = "Your answers match a ranker that " + mistakes + ".";
  }
  const bool low = aceLow == AceLow::Yes;
  if (followsRule(answers, low ? AceLow::No : AceLow::Yes)) {
    hint.words += hint.words.empty() ? "" : " ";
    hint.words += low ? "It ranks the ace high only, as the Dojo and UVa texts of the kata do."
                      : "It lets the ace play low, as most poker does.";
    hint.remedy = {"ace-low", low ? "no" : "yes", "To check by that rule"};
  }
  return hint;
}

} // namespace katascope::poker
