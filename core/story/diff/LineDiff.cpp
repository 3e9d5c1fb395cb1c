#include "core/story/diff/LineDiff.h"

#include "core/kata/Text.h"

#include <algorithm>
#include <cctype>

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

/// Added lines that end as the line above them does could as well begin there. They are moved up
/// if they then end at a blank line, so that a function keeps its own annotation.
void slideToBlankLines(std::vector<LineChange>& changes, const Lines& after) {
  for (std::size_t first = 0, end = 0; first < changes.size(); first = std::max(end, first + 1)) {
    for (end = first; end < changes.size() && !changes[end].before;) {
      ++end;
    }
    const auto lineAt = [&](std::size_t place) { return trim(after[*changes[place].after]); };
    const auto canSlide = [&](std::size_t by) {
      return by <= first && by <= end - first && changes[first - by].isKept() &&
             after[*changes[first - by].after] == after[*changes[end - by].after];
    };
    if (end == first || lineAt(end - 1).empty() || lineAt(first).empty()) {
      continue;
    }
    for (std::size_t by = 1; by < end - first && canSlide(by); ++by) {
      if (lineAt(end - by - 1).empty()) {
        for (std::size_t moved = 1; moved <= by; ++moved) {
          std::swap(changes[first - moved].before, changes[end - moved].before);
        }
        break;
      }
    }
  }
}

/// Names and numbers whole, and each other character but a space alone.
std::vector<std::string_view> wordsIn(std::string_view line) {
  std::vector<std::string_view> words;
  for (line = trim(line); !line.empty(); line = trim(line.substr(words.back().size()))) {
    words.push_back(line.substr(
        0, std::max<std::size_t>(1, std::ranges::find_if_not(line, isInWord) - line.begin())));
  }
  return words;
}

/// Words with only a space between them make one span.
void addWord(std::vector<TextSpan>& spans, TextSpan word, std::string_view line) {
  if (!spans.empty() &&
      trim(line.substr(spans.back().end(), word.offset - spans.back().end())).empty()) {
    spans.back().length = word.end() - spans.back().offset;
  } else {
    spans.push_back(word);
  }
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
  slideToBlankLines(changes, after);
  return changes;
}

WordChanges diffWords(std::string_view before, std::string_view after) {
  const std::vector<std::string_view> from = wordsIn(before);
  const std::vector<std::string_view> to = wordsIn(after);
  WordChanges changes;
  double kept = 0;
  double all = 0;
  for (const LineChange& word : diffLines({from.begin(), from.end()}, {to.begin(), to.end()})) {
    const std::string_view text = word.before ? from[*word.before] : to[word.after.value()];
    const auto weight = static_cast<double>(text.size() * (word.isKept() ? 2 : 1));
    all += weight;
    if (word.isKept()) {
      kept += weight;
    } else if (word.before) {
      addWord(changes.removed, spanOf(text, before), before);
    } else {
      addWord(changes.added, spanOf(text, after), after);
    }
  }
  changes.likeness = kept / std::max(1.0, all);
  return changes;
}

} // namespace katascope::story
