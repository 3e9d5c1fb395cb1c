#include "core/challenge/Proofs.h"

#include "core/check/Check.h"
#include "core/check/Shrinking.h"
#include "core/kata/Comparison.h"
#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::challenge {
namespace {

std::optional<Comparison> firstDifference(const check::WrongSolution& wrong,
                                          std::span<const std::string> inputs,
                                          const check::Checker& checker) {
  for (const std::string& input : inputs) {
    if (auto found = differenceOn(input, wrong, checker)) {
      return found;
    }
  }
  return std::nullopt;
}

} // namespace

std::vector<std::string> casesForTests(const check::Checker& checker) {
  constexpr std::size_t longest = 2000;
  std::vector<std::string> inputs;
  for (check::CaseGroup& group : checker.cases(check::Settings().seed)) {
    std::ranges::move(group.inputs, std::back_inserter(inputs));
  }
  std::erase_if(inputs, [](const std::string& input) { return input.size() > longest; });
  return simplestFirst(std::move(inputs), checker);
}

std::optional<Comparison> differenceOn(const std::string& input, const check::WrongSolution& wrong,
                                       const check::Checker& checker) {
  const std::optional<std::string> answer = wrong.answer(input);
  Comparison comparison = checker.compare(input, checker.spellingsOf(answer.value_or("")).front());
  comparison.actual = answer ? comparison.actual : noAnswer;
  return check::isRight(comparison) ? std::nullopt : std::optional(comparison);
}

std::optional<Comparison> proofAgainst(const check::WrongSolution& wrong,
                                       std::span<const std::string> cases,
                                       const check::Checker& checker) {
  constexpr int mostRounds = 12;
  std::optional<Comparison> proof = firstDifference(wrong, cases, checker);
  for (int round = 0; proof && round < mostRounds; ++round) {
    auto simpler = firstDifference(wrong, lighterNeighbours(proof->input, checker), checker);
    if (!simpler) {
      break;
    }
    proof = std::move(simpler);
  }
  return proof;
}

std::optional<std::string> caseAskedBy(std::string_view asked, const check::Checker& checker) {
  const auto bare = [](std::string_view text) {
    std::string letters = text.size() > 1 ? raised(text) : std::string(text);
    std::erase_if(letters, [&](char c) { return text.size() > 1 && (c == ' ' || c == '|'); });
    return letters;
  };
  const auto own = checker.readCase(asked);
  const bool isPlain =
      own && checker.whyNotAsked(own->input).empty() && asked.find('"') == std::string_view::npos &&
      bare(own->input) == bare(asked) && (own->input.size() > 1 || own->input == asked);
  return isPlain ? std::optional(own->input) : std::nullopt;
}

} // namespace katascope::challenge
