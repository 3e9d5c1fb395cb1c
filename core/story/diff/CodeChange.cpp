#include "core/story/diff/CodeChange.h"

#include "core/kata/Text.h"
#include "core/story/diff/LineDiff.h"

#include <algorithm>
#include <set>
#include <span>

namespace katascope::story {
namespace {

using Kind = CodeRow::Kind;

const ColouredLines noFile;

const ColouredLines& fileIn(const Files& files, std::string_view name) {
  const auto found = files.find(name);
  return found == files.end() ? noFile : *found->second;
}

/// The deleted file that a new one has most lines from, if that is over half of them.
std::string_view oldNameOf(const ColouredLines& file, const Files& deleted) {
  const std::set<std::string_view> lines(file.lines.begin(), file.lines.end());
  std::string_view likest;
  std::size_t most = 0;
  for (const auto& [name, old] : deleted) {
    const auto kept =
        static_cast<std::size_t>(std::ranges::count_if(old->lines, [&](const std::string& line) {
          return !line.empty() && lines.contains(line);
        }));
    if (kept > most && 2 * kept > std::max(lines.size(), old->lines.size() * 3 / 4)) {
      most = kept;
      likest = name;
    }
  }
  return likest;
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

CodeRows rowsOfFile(std::string_view name, const ColouredLines& before,
                    const ColouredLines& after) {
  CodeRows rows{{Kind::FileName, {name}}};
  std::size_t hunk = rows.size();
  for (const LineChange& change : diffLines(before.lines, after.lines)) {
    if (change.isKept()) {
      markChangedWords(std::span(rows).subspan(hunk));
      rows.push_back({Kind::Kept, after.at(change.after.value())});
      hunk = rows.size();
    } else if (change.after) {
      rows.push_back({Kind::Added, after.at(*change.after)});
      rows.front().added += trim(rows.back().line.text).empty() ? 0 : 1;
    } else {
      rows.push_back({Kind::Removed, before.at(change.before.value())});
      rows.front().removed += trim(rows.back().line.text).empty() ? 0 : 1;
    }
  }
  markChangedWords(std::span(rows).subspan(hunk));
  return rows;
}

bool isProse(std::string_view name) {
  return name.ends_with(".md") || name.ends_with(".rst") || name.ends_with(".adoc") ||
         name.starts_with("LICEN");
}

/// Prose, settings and build files, which an audience has not come to see.
bool isBesideThePoint(std::string_view name) {
  constexpr std::array endings{".txt",  ".json", ".xml",    ".toml",       ".yml",
                               ".yaml", ".cfg",  ".gradle", ".gradle.kts", ".properties"};
  return isProse(name) || name.starts_with('.') ||
         std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); });
}

int linesChanged(const ColouredLines& before, const ColouredLines& after) {
  return static_cast<int>(
      std::ranges::count_if(diffLines(before.lines, after.lines), [&](const LineChange& change) {
        return !change.isKept() &&
               !trim(change.after ? after.lines[*change.after] : before.lines[*change.before])
                    .empty();
      }));
}

/// `before` has the old text of the files that are changed, and `deleted` of those that go.
int linesChangedBy(const FileChanges& changes, const Files& before, Files deleted) {
  int count = 0;
  for (const auto& [name, code] : changes) {
    if (code) {
      const std::string_view old = before.contains(name) ? "" : oldNameOf(*code, deleted);
      count += linesChanged(old.empty() ? fileIn(before, name) : fileIn(deleted, old), *code);
      deleted.erase(old);
    }
  }
  for (const auto& [name, code] : deleted) {
    count += linesChanged(*code, noFile);
  }
  return count;
}

} // namespace

CodeRows changesBetween(const Story& story, std::optional<Step> earlier, Step later) {
  constexpr std::size_t mostWithUnchanged = 4;
  const Files before = earlier ? filesAt(story, *earlier) : Files();
  const Files after = filesAt(story, later);
  Files deleted = before;
  std::erase_if(deleted, [&](const auto& file) { return after.contains(file.first); });
  using Rank = std::tuple<bool, bool, bool>;
  std::vector<std::pair<Rank, std::string_view>> order;
  for (const auto& [name, code] : after) {
    const bool same = before.contains(name) && before.at(name)->lines == code->lines;
    const bool follows = isTestFile(story, name) != (story.at(later).phase == Phase::Red);
    order.emplace_back(Rank(same, isBesideThePoint(name), follows), name);
  }
  std::ranges::sort(order);
  std::multimap<std::pair<Rank, int>, CodeRows> files;
  for (const auto& [rank, name] : order) {
    const auto [same, isBeside, follows] = rank;
    const std::string_view old = before.contains(name) ? "" : oldNameOf(*after.at(name), deleted);
    deleted.erase(old);
    if (!same || (files.empty() && deleted.empty()) ||
        (after.size() <= mostWithUnchanged && !isBeside)) {
      CodeRows file = rowsOfFile(name, fileIn(before, old.empty() ? name : old), *after.at(name));
      file.front().oldName = old;
      file.front().holdsTests = isTestFile(story, name);
      const int size = file.front().added + file.front().removed;
      files.emplace(std::pair(rank, -size), std::move(file));
    }
  }
  CodeRows rows;
  for (auto& [rank, file] : files) {
    std::ranges::move(file, std::back_inserter(rows));
  }
  const auto isUnchanged = [](const CodeRow& row) {
    return row.kind == Kind::FileName && row.added + row.removed == 0 && row.oldName.empty();
  };
  for (const auto& [name, code] : deleted) {
    rows.insert(std::ranges::find_if(rows, isUnchanged),
                {.kind = Kind::FileName,
                 .line = {name},
                 .oldName = name,
                 .removed = static_cast<int>(code->lines.size())});
  }
  return rows;
}

std::vector<int> linesChangedIn(const Story& story) {
  std::vector<int> counts;
  FileChanges files;
  for (const Chapter& chapter : story.chapters) {
    FileChanges changes = chapter.changes;
    std::erase_if(changes, [&](const auto& file) {
      return story.hidden.contains(file.first) || isProse(file.first);
    });
    Files before;
    Files deleted;
    for (const auto& [name, code] : changes) {
      if (const auto old = files.find(name); old != files.end()) {
        (code ? before : deleted)[name] = old->second.get();
      }
    }
    counts.push_back(linesChangedBy(changes, before, deleted));
    applyChanges(files, changes);
  }
  return counts;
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

} // namespace katascope::story
