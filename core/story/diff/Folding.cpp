#include "core/story/diff/Folding.h"

#include "core/story/diff/Cuts.h"

#include <algorithm>
#include <ranges>

namespace katascope::story {
namespace {

/// Makes cuts until the rows fit, and then takes back each that a later one has made needless.
void chooseCuts(std::vector<Cut>& cuts, const CodeRows& rows, int room) {
  std::vector<int> hiddenBy(rows.size());
  int height = heightOf(rows);
  const auto toggle = [&](Cut& cut) {
    cut.made = !cut.made;
    for (const int row : cut.hidden) {
      height -= hiddenBy[row] == 0 ? heightOf(rows[row]) : 0;
      hiddenBy[row] += cut.made ? 1 : -1;
      height += hiddenBy[row] == 0 ? heightOf(rows[row]) : 0;
    }
  };
  for (Cut& cut : cuts) {
    if (height > room || cut.loss == Loss::Nothing) {
      toggle(cut);
    }
  }
  for (Cut& cut : std::views::reverse(cuts)) {
    if (const int allowed = std::max(height, room); cut.made && cut.loss != Loss::Nothing) {
      toggle(cut);
      if (height > allowed) {
        toggle(cut);
      }
    }
  }
}

/// Pages of code go, and little comes. Nobody reads that line by line: its blocks are counted.
bool isClearOut(const CodeRows& rows) {
  constexpr int twoPages = 40;
  const auto removed = std::ranges::count(rows, CodeRow::Kind::Removed, &CodeRow::kind);
  return removed > twoPages &&
         removed > 5 * std::ranges::count(rows, CodeRow::Kind::Added, &CodeRow::kind);
}

} // namespace

CodeRows folded(const CodeRows& rows, const FoldWishes& wishes) {
  std::vector<Cut> cuts = cutsOf(rows, wishes.test);
  const bool keepsBlocks = !isClearOut(rows);
  std::erase_if(cuts, [&](const Cut& cut) {
    const bool ofBlocks = cut.loss == Loss::RemovedBlock || cut.loss == Loss::RunOfRemovedBlocks;
    return wishes.keepsChanges && (cut.loss == Loss::RemovedLines || (ofBlocks && keepsBlocks));
  });
  chooseCuts(cuts, rows, wishes.rows);
  CodeRows marked = rows;
  std::vector<bool> hidden(rows.size());
  for (const Cut& cut : cuts) {
    if (cut.made && cut.sign && marked[*cut.sign].fold != CodeRow::Fold::Run) {
      marked[*cut.sign].fold = cut.fold;
      marked[*cut.sign].breaks.resize(
          cut.fold == CodeRow::Fold::Run ? 0 : rows[*cut.sign].breaks.size());
      marked[*cut.sign].foldedLines = static_cast<int>(cut.hidden.size()) + 1;
    }
    for (const int row : cut.made ? cut.hidden : std::vector<int>()) {
      if (cut.loss == Loss::RemovedLines) {
        marked[row].leaves = true;
      } else {
        hidden[row] = true;
      }
    }
  }
  CodeRows shown;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (!hidden[row]) {
      shown.push_back(std::move(marked[row]));
    } else if (rows[row].kind == CodeRow::Kind::FileName && rows[row].isSpare &&
               rows[row].added + rows[row].removed > 0) {
      ++shown.front().filesLeftOut;
    }
  }
  return shown;
}

int heightOf(const CodeRow& row) {
  return row.kind == CodeRow::Kind::FileName ? rowsForFileName
                                             : 1 + static_cast<int>(row.breaks.size());
}

int heightOf(const CodeRows& rows) {
  int height = 0;
  for (const CodeRow& row : rows) {
    height += row.leaves ? 0 : heightOf(row);
  }
  return height;
}

} // namespace katascope::story
