#include "core/story/CodeChange.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/story/LineDiff.h"

#include <algorithm>
#include <span>

namespace katascope::story {
namespace {

using Kind = CodeRow::Kind;

const ColouredLines noFile;

const ColouredLines& fileIn(const Files& files, std::string_view name) {
  const auto found = files.find(name);
  return found == files.end() ? noFile : *found->second;
}

int columnsIn(std::string_view line) {
  constexpr std::size_t widest = 100;
  return static_cast<int>(
      std::min(widest, utf8::length(line) + 3 * std::ranges::count(line, '\t')));
}

/// Pairs each added line with the likest removed one after that of the line before.
void markChangedWords(std::span<CodeRow> hunk) {
  constexpr std::size_t mostLines = 60;
  constexpr std::size_t longestLine = 200;
  const auto isLong = [](const CodeRow& row) { return row.line.text.size() > longestLine; };
  if (hunk.size() > mostLines || std::ranges::any_of(hunk, isLong)) {
    return;
  }
  auto unpaired = hunk.begin();
  for (CodeRow& added : hunk) {
    WordChanges best{.likeness = 0.45};
    auto likest = hunk.end();
    for (auto row = unpaired; added.kind == Kind::Added && row != hunk.end(); ++row) {
      WordChanges words =
          row->kind == Kind::Removed ? diffWords(row->line.text, added.line.text) : WordChanges();
      if (words.likeness > best.likeness + 0.05) {
        best = std::move(words);
        likest = row;
      }
    }
    if (likest != hunk.end()) {
      likest->changedWords = std::move(best.removed);
      added.changedWords = std::move(best.added);
      unpaired = likest + 1;
    }
  }
}

void addFile(CodeRows& rows, std::string_view name, const ColouredLines& before,
             const ColouredLines& after) {
  const std::size_t heading = rows.size();
  rows.push_back({Kind::FileName, {name}});
  std::size_t hunk = rows.size();
  for (const LineChange& change : diffLines(before.lines, after.lines)) {
    if (change.isKept()) {
      markChangedWords(std::span(rows).subspan(hunk));
      rows.push_back({Kind::Kept, after.at(*change.after)});
      hunk = rows.size();
    } else if (change.after) {
      rows.push_back({Kind::Added, after.at(*change.after)});
      rows[heading].added += trim(rows.back().line.text).empty() ? 0 : 1;
    } else {
      rows.push_back({Kind::Removed, before.at(*change.before)});
      rows[heading].removed += trim(rows.back().line.text).empty() ? 0 : 1;
    }
  }
  markChangedWords(std::span(rows).subspan(hunk));
}

} // namespace

CodeRows changesBetween(const Story& story, std::optional<Step> earlier, Step later) {
  constexpr std::size_t mostWithUnchanged = 4;
  const Files before = earlier ? filesAt(story, *earlier) : Files();
  const Files after = filesAt(story, later);
  Files both = before;
  both.insert(after.begin(), after.end());
  std::vector<std::tuple<bool, bool, std::string_view>> order;
  for (const auto& [name, code] : both) {
    const bool same = before.contains(name) == after.contains(name) &&
                      fileIn(before, name).lines == fileIn(after, name).lines;
    order.emplace_back(same, isTestFile(name) != (story.at(later).phase == Phase::Red), name);
  }
  std::ranges::sort(order);
  CodeRows rows;
  for (const auto& [same, follows, name] : order) {
    if (!same || rows.empty() || both.size() <= mostWithUnchanged) {
      addFile(rows, name, fileIn(before, name), fileIn(after, name));
    }
  }
  return rows;
}

std::array<CodeRows, 2> sideBySide(const CodeRows& rows) {
  CodeRows before;
  CodeRows after;
  const auto level = [&] {
    before.resize(std::max(before.size(), after.size()));
    after.resize(before.size());
  };
  for (const CodeRow& row : rows) {
    if (!row.isChange()) {
      level();
    }
    if (row.kind != Kind::Added) {
      before.push_back(row);
    }
    if (row.kind != Kind::Removed) {
      after.push_back(row);
    }
  }
  level();
  return {before, after};
}

int columnsOf(const CodeRows& rows) {
  constexpr int foldMark = 4;
  int columns = 24;
  for (const CodeRow& row : rows) {
    if (row.kind != Kind::FileName && row.fold != CodeRow::Fold::Run) {
      columns = std::max(columns, columnsIn(row.line.text) +
                                      (row.fold == CodeRow::Fold::Block ? foldMark : 0));
    }
  }
  return columns;
}

int columnsOf(const Story& story) {
  int columns = 0;
  for (const Chapter& chapter : story.chapters) {
    for (const auto& [name, code] : chapter.changes) {
      for (const std::string& line : (code ? *code : noFile).lines) {
        columns = std::max(columns, columnsIn(line));
      }
    }
  }
  return columns;
}

} // namespace katascope::story
