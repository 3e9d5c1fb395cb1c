#include "core/story/Score.h"

#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::story {

std::vector<AnswerTable::Index> mistakesIn(const AnswerTable& table) {
  std::vector<AnswerTable::Index> mistakes;
  for (int right = 0; right < std::ssize(table.answers); ++right) {
    for (int given = 0; given < std::ssize(table.answers); ++given) {
      if (right != given && table.at({right, given}).count > 0) {
        mistakes.push_back({right, given});
      }
    }
  }
  std::ranges::stable_sort(mistakes, std::greater(),
                           [&](auto place) { return table.at(place).count; });
  return mistakes;
}

std::string scoreText(const Score& score, const std::string& unit) {
  return grouped(score.right) + " of " + grouped(score.of) + ' ' + (unit.empty() ? "right" : unit) +
         (score.notRun > 0 ? ", " + grouped(score.notRun) + " not run" : "");
}

Score countRight(int cases, const std::function<bool(int)>& isRight) {
  Score score{.of = cases};
  for (int done = 0; done < cases; ++done) {
    score.right += isRight(done) ? 1 : 0;
  }
  return score;
}

} // namespace katascope::story
