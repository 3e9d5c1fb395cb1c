#include "core/story/LineDiff.h"

#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::story {

namespace {

/// The best diff takes time and memory by the product of the lengths.
constexpr std::size_t mostPairsOfLines = 4'000'000;

std::vector<LineChange> diffEnds(const Lines& before, const Lines& after) {
  const auto start = static_cast<int>(std::ranges::mismatch(before, after).in1 - before.begin());
  const auto end = static_cast<int>(
      std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start)
          .first -
      before.rbegin());
  std::vector<LineChange> changes;
  for (int i = 0, j = 0; i < std::ssize(before) || j < std::ssize(after);) {
    if (i >= start && i < std::ssize(before) - end) {
      changes.push_back({i++, std::nullopt});
    } else if (j >= start && j < std::ssize(after) - end) {
      changes.push_back({std::nullopt, j++});
    } else {
      changes.push_back({i++, j++});
    }
  }
  return changes;
}

} // namespace

std::vector<LineChange> diffLines(const Lines& before, const Lines& after) {
  if (before.size() * after.size() > mostPairsOfLines || before == after) {
    return diffEnds(before, after);
  }
  const auto rows = static_cast<int>(before.size());
  const auto columns = static_cast<int>(after.size());
  const auto weight = [&](int i, int j) {
    return before[i] == after[j] ? 1 + static_cast<int>(trim(before[i]).size()) : 0;
  };

  // kept[i][j] is the weight of the heaviest common subsequence of the texts from lines i and j on.
  std::vector kept(rows + 1, std::vector<int>(columns + 1));
  for (int i = rows - 1; i >= 0; --i) {
    for (int j = columns - 1; j >= 0; --j) {
      kept[i][j] = std::max({kept[i + 1][j + 1] + weight(i, j), kept[i + 1][j], kept[i][j + 1]});
    }
  }

  std::vector<LineChange> changes;
  for (int i = 0, j = 0; i < rows || j < columns;) {
    if (i < rows && j < columns && before[i] == after[j]) {
      changes.push_back({i++, j++});
    } else if (i < rows && (j == columns || kept[i + 1][j] >= kept[i][j + 1])) {
      changes.push_back({i++, std::nullopt});
    } else {
      changes.push_back({std::nullopt, j++});
    }
  }
  return changes;
}

std::vector<DiffRow> sideBySide(const std::vector<LineChange>& changes) {
  std::vector<DiffRow> rows;
  std::size_t unpaired = 0;
  for (const LineChange& change : changes) {
    if (change.isKept()) {
      rows.push_back({change});
      unpaired = rows.size();
    } else if (change.before) {
      rows.push_back({change, true});
    } else if (unpaired < rows.size()) {
      rows[unpaired++].lines.after = change.after;
    } else {
      rows.push_back({change, true});
      unpaired = rows.size();
    }
  }
  return rows;
}

} // namespace katascope::story
