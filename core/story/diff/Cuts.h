#pragma once

#include "core/story/diff/CodeChange.h"

#include <tuple>

namespace katascope::story {

/// What can be given up to make room, the least missed first.
enum class Loss {
  Nothing,
  SpareFile,
  OtherTests,
  RunOfTests,
  OtherFunction,
  RunOfFunctions,
  OtherStatement,
  UnchangedTests,
  RunOfStatements,
  RemovedBlock,
  SubjectOfOtherFile,
  BlankLines,
  UnchangedFile,
  RunOfRemovedBlocks,
  RemovedLines,
};

/// One way to make room.
struct Cut {
  Loss loss;
  /// Of two with the same loss, the greater is made first: by file, by depth, then by distance.
  std::tuple<int, int, int> rank{};
  std::vector<int> hidden{};
  /// The row that stands for them, if one does.
  std::optional<int> sign{};
  CodeRow::Fold fold = CodeRow::Fold::None;
  bool made = false;
};

/// Every cut that the rows allow, the least missed first. `test` names the test that they are
/// about.
std::vector<Cut> cutsOf(const CodeRows& rows, std::string_view test);

} // namespace katascope::story
