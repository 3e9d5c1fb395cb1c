#include "core/poker/check/PokerChecker.h"

#include "core/kata/Text.h"
#include "core/poker/Ranker.h"
#include "core/poker/Wording.h"
#include "core/poker/check/Cases.h"
#include "core/poker/check/Diagnosis.h"
#include "core/poker/check/Neighbours.h"
#include "core/poker/check/Replies.h"
#include "core/poker/reader/Reader.h"

#include <algorithm>

namespace katascope::poker {
namespace {

std::vector<std::string> linesOf(const std::vector<Hands>& cases, bool labelled) {
  std::vector<std::string> lines;
  lines.reserve(cases.size());
  for (const Hands& hands : cases) {
    lines.push_back(lineOf(hands, labelled));
  }
  return lines;
}

std::string categoryAnswer(std::string_view reply, Strength strength) {
  const std::optional<NamedCategory> named = categoryIn(reply);
  if (!named) {
    return std::string(reply);
  }
  const bool royal =
      strength.category() == Category::StraightFlush && strength.rankAt(0) == Rank::Ace;
  return std::string(named->royal && !royal ? "royal flush" : keyOf(named->category));
}

} // namespace

std::vector<check::CaseGroup> PokerChecker::cases(std::uint64_t seed) const {
  std::vector<check::CaseGroup> groups;
  for (const HandsGroup& group :
       rules_.task == Task::Winner ? winnerCases(seed, rules_.aceLow) : categoryCases(seed)) {
    groups.push_back({group.title, linesOf(group.cases, rules_.labelled)});
  }
  return groups;
}

Result<check::OwnCase> PokerChecker::readCase(std::string_view text) const {
  if (splitLines(trim(text)).size() > 1) {
    return refuse("Give one deal or one hand, on one line.");
  }
  return handsIn(trim(text)).map([this](const Hands& hands) {
    return check::OwnCase{lineOf(hands, rules_.labelled)};
  });
}

std::string PokerChecker::whyNotAsked(const std::string& input) const {
  const bool wantsTwo = rules_.task == Task::Winner;
  if ((handsIn(input).value().size() == 2) == wantsTwo) {
    return {};
  }
  return wantsTwo ? "This program names a winner, so give two hands of five cards."
                  : "This program names a category, so give one hand of five cards.";
}

Comparison PokerChecker::compare(const std::string& input, std::string_view output) const {
  const Hands hands = handsIn(input).value();
  const std::string_view reply = trim(output);
  const Strength first = strengthOf(hands[0], rules_.aceLow);
  if (hands.size() == 1) {
    return {input, std::string(keyOf(first.category())), categoryAnswer(reply, first)};
  }
  return {input, winnerFor(first <=> strengthOf(hands[1], rules_.aceLow)),
          winnerIn(reply).value_or(std::string(reply))};
}

std::string PokerChecker::difference(const Comparison& wrong) const {
  const Deal deal = readDeal(wrong.input).value();
  if (deal.size() == 1) {
    const std::string truth = "This is " + phraseOf(categoryWithKey(wrong.expected).value());
    if (const auto named = categoryIn(wrong.actual)) {
      return truth + ", not " + (named->royal ? "a royal flush" : phraseOf(named->category)) + ".";
    }
    return truth + ", and " + quote(wrong.actual) + " names no category.";
  }
  if (!winnerIn(wrong.actual)) {
    return quote(wrong.actual) + " does not start with Black, White or Tie.";
  }
  std::string words;
  appendSentence(words, deal, judge(deal, rules_.aceLow));
  return words + " Your answer is " + wrong.actual + ".";
}

check::Hint PokerChecker::hint(const check::Evidence& evidence) const {
  return mistakeBehind(evidence.answers, rules_.aceLow);
}

std::vector<check::WrongSolution> PokerChecker::wrongSolutions() const {
  return poker::wrongSolutions(rules_.aceLow);
}

std::vector<std::string> PokerChecker::rules() const {
  std::vector<std::string> rules;
  rules.reserve(categoryCount + 3);
  for (const Category category : allCategories) {
    rules.push_back(capitalised(nameOf(category)));
  }
  if (rules_.task == Task::Winner) {
    rules.insert(rules.end(), {"Kickers", "Ties"});
  }
  rules.emplace_back(rules_.aceLow == AceLow::Yes ? "The low ace" : "No low ace");
  return rules;
}

check::RuleOfCase PokerChecker::ruleOf(const std::string& input) const {
  constexpr int kickers = categoryCount;
  constexpr int ties = kickers + 1;
  const Hands hands = handsIn(input).value();
  const Strength first = strengthOf(hands.front(), rules_.aceLow);
  const Strength second = strengthOf(hands.back(), rules_.aceLow);
  const int side = (first > second ? 1 : 0) + (first < second ? 2 : 0);
  if (std::ranges::any_of(hands, [](const FiveCards& hand) {
        return strengthOf(hand, AceLow::Yes) != strengthOf(hand, AceLow::No);
      })) {
    return {rules_.task == Task::Winner ? ties + 1 : categoryCount, side};
  }
  const Category best = std::max(first.category(), second.category());
  if (hands.size() == 1 || first.category() != second.category()) {
    return {indexOf(best), side};
  }
  int place = 0;
  while (place < Strength::places && first.valueAt(place) == second.valueAt(place)) {
    ++place;
  }
  // A deal that only the last card decides is what tells a tie from a guess.
  if (place >= Strength::places - 1) {
    return {ties, side};
  }
  return {place == 0 || (best == Category::TwoPair && place == 2) ? indexOf(best) : kickers, side};
}

check::TestParts PokerChecker::testPartsOf(const std::string& input) const {
  const Hands hands = handsIn(input).value();
  if (hands.size() != 2) {
    return {};
  }
  const auto cardsOf = [](const FiveCards& hand) {
    check::Literals cards;
    for (const Card card : hand) {
      cards.push_back(raised(textOf(card)));
    }
    return check::inQuotes(cards);
  };
  return {{"black", cardsOf(hands[0])},
          {"white", cardsOf(hands[1])},
          {"winner", compare(input, {}).expected}};
}

check::Weight PokerChecker::weightOf(const std::string& input) const {
  return poker::weightOf(handsIn(input).value(), rules_.aceLow);
}

std::vector<std::string> PokerChecker::neighboursOf(const std::string& input) const {
  return linesOf(poker::neighboursOf(handsIn(input).value()), rules_.labelled);
}

} // namespace katascope::poker
