#include "core/story/Excerpt.h"

#include <algorithm>

namespace katascope::story {
namespace {

/// The runs between changes that are worth folding, longest first. A line of context stays on each
/// side.
std::vector<Excerpt::Fold> foldsBetween(const std::vector<int>& changes) {
  std::vector<Excerpt::Fold> folds;
  for (std::size_t i = 1; i < changes.size(); ++i) {
    if (const int count = changes[i] - changes[i - 1] - 3; count >= 3) {
      folds.push_back({changes[i - 1] + 2, count});
    }
  }
  std::ranges::stable_sort(folds, std::greater(), &Excerpt::Fold::count);
  return folds;
}

} // namespace

int Excerpt::rowOf(int line) const {
  int row = line - top;
  for (const Fold& fold : folds) {
    row -= std::clamp(line - fold.first, 0, fold.count - 1);
  }
  return row;
}

bool Excerpt::isFolded(int line) const {
  return std::ranges::any_of(folds, [&](const Fold& fold) {
    return line >= fold.first && line < fold.first + fold.count;
  });
}

Excerpt excerptOf(const std::vector<bool>& changed, int rows) {
  const auto lines = static_cast<int>(changed.size());
  std::vector<int> changes;
  // Far more than any window holds. Choosing among them all would take cubic time.
  constexpr std::size_t mostChanges = 200;
  for (int line = 0; line < lines && changes.size() < mostChanges; ++line) {
    if (changed[line]) {
      changes.push_back(line);
    }
  }
  if (changes.empty()) {
    return scrolledTo(lines, lines, rows);
  }

  Excerpt excerpt;
  const auto span = [&] {
    return excerpt.rowOf(changes.back()) - excerpt.rowOf(changes.front()) + 1;
  };
  for (const Excerpt::Fold& fold : foldsBetween(changes)) {
    if (span() > rows) {
      excerpt.folds.push_back(fold);
    }
  }

  int top = excerpt.rowOf(changes.front()) - std::max(0, rows - span() + 1) / 2;
  const auto shownFrom = [&](int from) {
    return std::ranges::count_if(changes, [&](int line) {
      return excerpt.rowOf(line) >= from && excerpt.rowOf(line) < from + rows;
    });
  };
  for (const int line : changes) {
    top = shownFrom(excerpt.rowOf(line)) > shownFrom(top) ? excerpt.rowOf(line) : top;
  }
  excerpt.top = scrolledTo(top, excerpt.rowOf(lines), rows).top;
  return excerpt;
}

Excerpt scrolledTo(int top, int lines, int rows) {
  return {std::clamp(top, 0, std::max(0, lines - rows))};
}

} // namespace katascope::story
