#pragma once

#include "core/story/Story.h"

#include <array>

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
  /// Of a line that has been reworded.
  std::vector<TextSpan> changedWords{};
  /// Where a line that is too long goes on below, in bytes.
  std::vector<std::size_t> breaks{};
  /// Of a file that has been renamed or deleted: what it was called.
  std::string_view oldName{};
  Fold fold = Fold::None;
  int foldedLines = 0;
  /// Of a file's lines, or of those in a fold.
  int added = 0;
  int removed = 0;
  /// A removed line that is shown on the way to the chapter, and has no room at rest.
  bool leaves = false;
  /// Of a file.
  bool holdsTests = false;
  /// Of the first file: how many others have changed, and have no room.
  int filesLeftOut = 0;

  bool isChange() const { return kind == Kind::Added || kind == Kind::Removed; }
};

using CodeRows = std::vector<CodeRow>;

/// The files of the later chapter, each under its name, with the lines that have gone since the
/// earlier one. What has changed comes first: in a red the tests, and else the solution, the
/// largest change before smaller ones, and prose and settings last. A deleted file comes after
/// those, with just its name. A large story's other files are left out.
CodeRows changesBetween(const Story& story, std::optional<Step> earlier, Step later);

/// For each chapter, how many lines those rows would add and remove, but for those of prose.
std::vector<int> linesChangedIn(const Story& story);

/// The rows as two columns, before and after. A removed line is level with what replaces it.
std::array<CodeRows, 2> sideBySide(const CodeRows& rows);

} // namespace katascope::story
