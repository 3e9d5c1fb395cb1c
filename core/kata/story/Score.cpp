#include "core/kata/story/Score.h"

namespace katascope::story {

std::optional<Score> countRight(int cases, const std::function<bool(int)>& isRight,
                                const Progress& progress) {
  Score score{.of = cases};
  for (int done = 0; done < cases; ++done) {
    if (!progress(static_cast<double>(done) / cases)) {
      return std::nullopt;
    }
    score.right += isRight(done) ? 1 : 0;
  }
  return score;
}

} // namespace katascope::story
