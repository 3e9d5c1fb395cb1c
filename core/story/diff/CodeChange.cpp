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
  int number = 1;
  for (const LineChange& change : diffLines(before.lines, after.lines)) {
    if (change.isKept()) {
      markChangedWords(std::span(rows).subspan(hunk));
      rows.push_back({Kind::Kept, after.at(change.after.value()), number++});
      hunk = rows.size();
    } else if (change.after) {
      rows.push_back({Kind::Added, after.at(*change.after), number++});
      rows.front().added += trim(rows.back().line.text).empty() ? 0 : 1;
    } else {
      rows.push_back({Kind::Removed, before.at(change.before.value()), number});
      rows.front().removed += trim(rows.back().line.text).empty() ? 0 : 1;
    }
  }
  markChangedWords(std::span(rows).subspan(hunk));
  return rows;
}

/// Prose, settings and build files, which an audience has not come to see.
bool isBesideThePoint(std::string_view path) {
  static const std::set<std::string, std::less<>> names{
      "makefile",  "gnumakefile", "rakefile",    "gemfile",      "guardfile",
      "justfile",  "dockerfile",  "pipfile",     "gradlew",      "mvnw",
      "setup.py",  "conftest.py", "project.clj", "deps.edn",     "spec_helper.rb",
      "build.sbt", "mix.exs",     "gulpfile.js", "gruntfile.js", "test_helper.rb"};
  constexpr std::array endings{".txt",     ".json",      ".xml",        ".toml",     ".yml",
                               ".yaml",    ".cfg",       ".ini",        ".gradle",   ".gradle.kts",
                               ".mod",     ".sum",       ".lock",       ".cmake",    ".properties",
                               ".iml",     ".sln",       ".csproj",     ".bat",      ".gemspec",
                               ".conf.js", ".config.js", ".config.mjs", ".config.ts"};
  const std::string name = lowered(path.substr(path.rfind('/') + 1));
  return isProse(path) || path.starts_with('.') || name.starts_with('.') || names.contains(name) ||
         std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); });
}

/// A few of the unchanged files of code: the solution's first, and those worked on last.
std::vector<std::string_view> contextAmong(std::vector<std::string_view> names, const Story& story,
                                           Step step) {
  constexpr std::size_t most = 4;
  std::map<std::string_view, std::pair<bool, int>> ranks;
  for (int index = 0; index <= story.chapterOf(step).index; ++index) {
    for (const auto& [name, code] : story.chapters[index].changes) {
      ranks[name].second = -index;
    }
  }
  for (const std::string_view name : names) {
    ranks[name].first = isTestFile(story, name);
  }
  std::ranges::stable_sort(names, {}, [&](std::string_view name) { return ranks[name]; });
  const auto test = std::ranges::find_if(names, [&](auto name) { return ranks[name].first; });
  if (test - names.begin() >= static_cast<std::ptrdiff_t>(most) && test != names.end()) {
    names[most - 1] = *test;
  }
  names.resize(std::min(names.size(), most));
  return names;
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

template <typename Rank>
void moveAll(std::multimap<Rank, CodeRows>& files, CodeRows& rows) {
  for (auto& [rank, file] : files) {
    std::ranges::move(file, std::back_inserter(rows));
  }
  files.clear();
}

void addDeleted(CodeRows& rows, const Files& deleted) {
  for (const auto& [name, file] : deleted) {
    rows.push_back({.kind = Kind::FileName,
                    .line = {name},
                    .oldName = name,
                    .removed = static_cast<int>(file->lines.size())});
  }
}

} // namespace

CodeRows changesBetween(const Story& story, std::optional<Step> earlier, Step later, Lead lead) {
  constexpr int mostBeforeBulk = 12;
  const Files before = earlier ? filesAt(story, *earlier) : Files();
  const Files after = filesAt(story, later);
  Files deleted = before;
  std::erase_if(deleted, [&](const auto& file) { return after.contains(file.first); });

  std::multimap<std::pair<bool, int>, CodeRows> code;
  std::multimap<int, CodeRows> beside;
  std::vector<std::string_view> unchanged;
  for (const auto& [name, file] : after) {
    if (before.contains(name) && before.at(name)->lines == file->lines) {
      if (!isBesideThePoint(name) && !file->lines.empty()) {
        unchanged.push_back(name);
      }
      continue;
    }
    const std::string_view old = before.contains(name) ? "" : oldNameOf(*file, deleted);
    deleted.erase(old);
    CodeRows rows = rowsOfFile(name, fileIn(before, old.empty() ? name : old), *file);
    rows.front().oldName = old;
    rows.front().holdsTests = isTestFile(story, name);
    const int size = rows.front().added + rows.front().removed;
    if (file->lines.empty() && size == 0 && old.empty() && after.size() > 1) {
      continue;
    }
    if (isBesideThePoint(name)) {
      rows.front().isSpare = !before.contains(name) || size > mostBeforeBulk;
      beside.emplace(size, std::move(rows));
    } else {
      const bool follows = rows.front().holdsTests != (lead == Lead::Tests);
      code.emplace(std::pair(follows, -size), std::move(rows));
    }
  }

  CodeRows rows;
  std::set<bool> kindsShown;
  for (const auto& [rank, file] : code) {
    kindsShown.insert(file.front().holdsTests);
  }
  // Where no code has changed, the prose or the settings are the chapter.
  code.empty() ? moveAll(beside, rows) : moveAll(code, rows);
  addDeleted(rows, deleted);
  if (rows.empty() && unchanged.empty() && !after.empty()) {
    unchanged.push_back(after.begin()->first);
  }
  for (const std::string_view name : contextAmong(std::move(unchanged), story, later)) {
    CodeRows file = rowsOfFile(name, *after.at(name), *after.at(name));
    file.front().holdsTests = isTestFile(story, name);
    file.front().isSpare = !kindsShown.insert(file.front().holdsTests).second;
    std::ranges::move(file, std::back_inserter(rows));
  }
  moveAll(beside, rows);
  return rows;
}

CodeRows changesOfFile(const Story& story, std::optional<Step> earlier, Step later,
                       std::string_view name) {
  const Files before = earlier ? filesAt(story, *earlier) : Files();
  const Files after = filesAt(story, later);
  const auto file = after.find(name);
  return file == after.end() ? CodeRows()
                             : rowsOfFile(file->first, fileIn(before, name), *file->second);
}

CodeRows firstFileAnd(const CodeRows& rows, bool (*isWanted)(std::span<const CodeRow> file)) {
  CodeRows kept;
  for (const auto file : filesIn(rows)) {
    if (kept.empty() || isWanted(file)) {
      kept.insert(kept.end(), file.begin(), file.end());
    }
  }
  return kept;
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
