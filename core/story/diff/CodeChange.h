#pragma once

#include "core/story/Story.h"

#include <array>
#include <utility>

namespace katascope::story {

/// One row of a chapter's code. It points into its story.
struct CodeRow {
  enum class Kind { FileName, Kept, Added, Removed };
  enum class Fold {
    None,
    /// The row is the first line of a function or a statement, and stands for all of it.
    Block,
    /// The row stands for a run of whole functions or statements, all kept or all removed.
    Run,
  };

  Kind kind = Kind::Kept;
  /// Or the file's name.
  ColouredLine line{};
  /// In the file as it now is, from 1. A removed line has that of the line after it.
  int number = 0;
  /// Of a line that has been reworded.
  std::vector<TextSpan> changedWords{};
  /// Where a line that is too long goes on below, in bytes.
  std::vector<std::size_t> breaks{};
  /// Of a file that has been renamed or deleted: what it was called.
  std::string_view oldName{};
  Fold fold = Fold::None;
  int foldedLines = 0;
  /// Of a file's lines.
  int added = 0;
  int removed = 0;
  /// A removed line that is shown on the way to the chapter, and has no room at rest.
  bool leaves = false;
  /// It is never folded.
  bool isNeeded = false;
  /// The presenter points at it.
  bool isMarked = false;
  /// Of a file.
  bool holdsTests = false;
  /// Of a file that gets only the room that is left: prose or settings that came in bulk, or more
  /// unchanged code than one file of each kind.
  bool isSpare = false;
  /// Of a file's name that stands again, over the rest of its rows.
  bool continues = false;
  /// Of the first file: how many others have changed, and have no room.
  int filesLeftOut = 0;

  bool isChange() const { return kind == Kind::Added || kind == Kind::Removed; }
};

using CodeRows = std::vector<CodeRow>;

/// The rows of each file, from its name on.
template <typename Rows>
auto filesIn(Rows& rows) {
  std::vector<decltype(std::span(rows))> files;
  for (auto name = rows.begin(); name != rows.end();) {
    const auto end =
        std::ranges::find(name + 1, rows.end(), CodeRow::Kind::FileName, &CodeRow::kind);
    files.emplace_back(std::exchange(name, end), end);
  }
  return files;
}

/// The first file, and those others that are wanted.
CodeRows firstFileAnd(const CodeRows& rows, bool (*isWanted)(std::span<const CodeRow> file));

enum class Lead : bool { Solution, Tests };

/// The files of the later chapter, each under its name, with the lines that have gone since the
/// earlier one. Changed code comes first, the largest change before smaller ones; then a few files
/// of unchanged code, the solution first; then prose and settings. A deleted file has just its
/// name.
CodeRows changesBetween(const Story& story, std::optional<Step> earlier, Step later, Lead lead);

/// The same for one file, changed or not. Empty if the later chapter does not show it.
CodeRows changesOfFile(const Story& story, std::optional<Step> earlier, Step later,
                       std::string_view name);

/// For each chapter, how many lines those rows would add and remove, but for those of prose.
std::vector<int> linesChangedIn(const Story& story);

/// The rows as two columns, before and after. A removed line is level with what replaces it.
std::array<CodeRows, 2> sideBySide(const CodeRows& rows);

} // namespace katascope::story
