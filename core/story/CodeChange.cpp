#include "core/story/CodeChange.h"

#include "core/kata/Utf8.h"

#include <algorithm>

namespace katascope::story {
namespace {

constexpr std::size_t mostUnchangedFiles = 6;
const ColouredLines noFile;

const ColouredLines* fileIn(const Files& files, std::string_view name) {
  const auto found = files.find(name);
  return found == files.end() ? nullptr : found->second;
}

/// Gives the row of the file's first line, and that of its heading if it gets one.
std::pair<int, std::optional<int>> append(FileListing& listing, std::string_view name,
                                          const ColouredLines* code) {
  std::optional<int> heading;
  if (code && !listing.rows.empty()) {
    heading = static_cast<int>(listing.rows.size());
    listing.rows.push_back({.file = name});
  }
  const auto first = static_cast<int>(listing.rows.size());
  for (std::size_t line = 0; code != nullptr && line < code->lines.size(); ++line) {
    listing.rows.push_back({code, line, name});
  }
  return {first, heading};
}

} // namespace

CodeChange::CodeChange(const Story& story, Step from, Step to) {
  const Files before = filesAt(story, from);
  const Files after = filesAt(story, to);
  Files both = before;
  both.insert(after.begin(), after.end());
  for (const bool tests : {true, false}) {
    for (const auto& [name, code] : both) {
      const bool shown = both.size() <= mostUnchangedFiles ||
                         fileIn(before, name) != fileIn(after, name) ||
                         (from == to && story.at(to).changes.contains(std::string(name)));
      if (shown && isTestFile(name) == tests) {
        addFile(name, fileIn(before, name), fileIn(after, name));
      }
    }
  }
  chooseFocus();
}

void CodeChange::addFile(std::string_view name, const ColouredLines* before,
                         const ColouredLines* after) {
  const auto [firstBefore, headingBefore] = append(before_, name, before);
  const auto [firstAfter, headingAfter] = append(after_, name, after);
  if (headingBefore || headingAfter) {
    changes_.push_back({headingBefore, headingAfter});
  }
  const auto moved = [](std::optional<int> line, int first) {
    return line ? std::optional(*line + first) : std::nullopt;
  };
  for (const LineChange& change :
       diffLines((before ? *before : noFile).lines, (after ? *after : noFile).lines)) {
    changes_.push_back({moved(change.before, firstBefore), moved(change.after, firstAfter)});
  }
}

void CodeChange::chooseFocus() {
  focus_.assign(after_.rows.size(), false);
  // Where most has gone and nothing has come, what is left matters, and not the gaps in it.
  const auto kept = static_cast<std::size_t>(std::ranges::count_if(changes_, &LineChange::isKept));
  if (kept == after_.rows.size() && 2 * kept < before_.rows.size()) {
    return;
  }
  // A removal draws the eye to the line that has taken its place.
  std::size_t line = 0;
  for (const LineChange& change : changes_) {
    if (!change.isKept() && line < focus_.size()) {
      focus_[line] = true;
    }
    line += change.after ? 1 : 0;
  }
}

CodeChange CodeChange::into(const Story& story, Step step) {
  Step changed = step;
  while (changed.index > 0 && story.at(changed).changes.empty()) {
    changed = changed.previous();
  }
  CodeChange change(story, changed.previous(), changed);
  if (changed != step) {
    change.before_ = change.after_;
    change.changes_.clear();
    for (int row = 0; row < std::ssize(change.after_.rows); ++row) {
      change.changes_.push_back({row, row});
    }
  } else if (step.index == 0 && !change.focus_.empty()) {
    change.focus_.front() = true;
  }
  return change;
}

Excerpt CodeChange::excerpt(int rows, std::optional<int> scroll) const {
  return scroll ? scrolledTo(*scroll, static_cast<int>(focus_.size()), rows)
                : excerptOf(focus_, rows);
}

int codeColumnsOf(const Story& story) {
  std::size_t columns = 40;
  for (const Chapter& chapter : story.chapters) {
    for (const auto& [name, code] : chapter.changes) {
      for (const std::string& line : (code ? *code : noFile).lines) {
        columns = std::max(columns, utf8::length(line) + 3 * std::ranges::count(line, '\t'));
      }
    }
  }
  return static_cast<int>(std::min<std::size_t>(columns, 100));
}

} // namespace katascope::story
