#include "core/story/diff/Cuts.h"

#include "core/kata/Text.h"
#include "core/story/diff/Outline.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>
#include <span>
#include <utility>

namespace katascope::story {
namespace {

using Kind = CodeRow::Kind;
using Fold = CodeRow::Fold;

std::vector<int> rowsFrom(int first, int end) {
  std::vector<int> rows(end - first);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

using Names = std::set<std::string_view>;

/// Lists the cuts that one file allows.
class FileCuts {
public:
  FileCuts(const CodeRows& rows, int name, int end, std::string_view test, const Names& newNames,
           std::vector<Cut>& cuts)
      : rows_(rows), newNames_(newNames), name_(name),
        test_(rows[name].holdsTests ? std::optional(test) : std::nullopt), cuts_(cuts) {
    int last = end;
    while (last > name + 1 && isBlank(rows[last - 1])) {
      --last;
    }
    cuts.push_back({Loss::Nothing, {}, rowsFrom(last, end)});
    const CodeRow& file = rows[name];
    if (name > 0 && (file.isSpare || (file.added + file.removed == 0 && file.oldName.empty()))) {
      const Loss ofUnchanged = test_ ? Loss::UnchangedTests : Loss::UnchangedFile;
      cuts.push_back(
          {file.isSpare ? Loss::SpareFile : ofUnchanged, {name, 0, 0}, rowsFrom(name, end)});
    }
    visit(outlineOf(rows, name + 1, last), 0, true);
  }

private:
  using Blocks = std::span<const CodeBlock>;

  std::span<const CodeRow> rowsOf(const CodeBlock& block) const {
    return std::span(rows_).subspan(block.first, block.end - block.first);
  }

  /// A line that is new says more than one that is reworded.
  int newsIn(const CodeBlock& block) const {
    int news = 0;
    for (const CodeRow& row : rowsOf(block)) {
      if (row.kind == Kind::Added && !isBlank(row)) {
        news += row.changedWords.empty() ? 5 : 1;
      }
    }
    return news;
  }

  bool isAll(const CodeBlock& block, Kind kind) const {
    return std::ranges::all_of(
        rowsOf(block), [&](const CodeRow& row) { return row.kind == kind || isBlank(row); });
  }

  bool isCalledByNewCode(const CodeBlock& block) const {
    return !block.children.empty() &&
           (newNames_.contains(functionNamedIn(rows_[block.head].line.text)) ||
            std::ranges::any_of(block.children, [&](const CodeBlock& inner) {
              return !inner.children.empty() &&
                     newNames_.contains(functionNamedIn(rows_[inner.head].line.text));
            }));
  }

  /// What the chapter is about: its test, else the most new code, else the last function that the
  /// new code calls, else the file's last.
  const CodeBlock* subjectAmong(Blocks blocks, int depth) const {
    for (const CodeBlock& block : std::views::reverse(blocks)) {
      if (!test_ && rows_[name_].added == 0 && isAll(block, Kind::Kept) &&
          isCalledByNewCode(block)) {
        return &block;
      }
    }
    const CodeBlock* subject = nullptr;
    for (const CodeBlock& block : blocks) {
      if (test_ && namesTest(rowsOf(block), *test_) &&
          (rows_[name_].added == 0 || newsIn(block) > 0)) {
        return &block;
      }
      const bool endsFile = depth == 0 && rows_[name_].added == 0 && !isAll(block, Kind::Removed);
      if (endsFile || newsIn(block) > (subject ? newsIn(*subject) : 0)) {
        subject = &block;
      }
    }
    return subject;
  }

  void visit(Blocks blocks, int depth, bool mayHoldSubject) {
    const CodeBlock* subject = mayHoldSubject ? subjectAmong(blocks, depth) : nullptr;
    addRuns(blocks, Kind::Kept, depth, subject);
    addRuns(blocks, Kind::Removed, depth, subject);
    for (const CodeBlock& block : blocks) {
      const int distance = subject ? std::abs(block.first - subject->first) : 0;
      // Where nothing is new, the first file's subject, or a test, is all that there is to show.
      const bool staysWhole = &block == subject && isAll(block, Kind::Kept) &&
                              (name_ == 0 || test_) && block.end - block.first < 20;
      if (staysWhole) {
        continue;
      }
      addFold(block, depth, &block == subject, distance);
      if (!isAll(block, Kind::Removed) && !isAll(block, Kind::Added)) {
        visit(block.children, depth + 1, &block == subject);
      }
    }
  }

  void addRuns(Blocks blocks, Kind kind, int depth, const CodeBlock* subject) {
    std::size_t run = 0;
    for (std::size_t index = 0; index <= blocks.size(); ++index) {
      if (index == blocks.size() || &blocks[index] == subject || !isAll(blocks[index], kind) ||
          std::ranges::any_of(rowsOf(blocks[index]), &CodeRow::isNeeded) ||
          closes(rows_[blocks[index].first])) {
        addRun(blocks.subspan(run, index - run), kind, depth);
        run = index + 1;
      }
    }
  }

  void addFold(const CodeBlock& block, int depth, bool isSubject, int distance) {
    const int size = block.end - block.first;
    const bool isExpression = isUnfinished(rows_[block.end - 1]) ||
                              trim(rows_[block.head].line.text).starts_with("return");
    if (size < 3 || isExpression || closes(rows_[block.head])) {
      return;
    }
    Cut cut{Loss::Nothing,
            {name_, depth, distance},
            rowsFrom(block.first, block.end),
            block.head,
            Fold::Block};
    std::erase(cut.hidden, block.head);
    if (isAll(block, Kind::Kept)) {
      const Loss ofFunction = test_ ? Loss::OtherTests : Loss::OtherFunction;
      const Loss ofOther = depth == 0 ? ofFunction : Loss::OtherStatement;
      cut.loss = isSubject ? Loss::SubjectOfOtherFile : ofOther;
    } else if (isAll(block, Kind::Removed)) {
      cut.loss = Loss::RemovedBlock;
    } else {
      return;
    }
    if (!isSubject || name_ > 0) {
      cuts_.push_back(std::move(cut));
    }
  }

  void addRun(Blocks run, Kind kind, int depth) {
    // It never starts or ends within an expression.
    while (!run.empty() &&
           (isBlank(rows_[run.front().first]) || isUnfinished(rows_[run.front().first - 1]))) {
      run = run.subspan(1);
    }
    while (!run.empty() &&
           (isBlank(rows_[run.back().first]) || isUnfinished(rows_[run.back().end - 1]))) {
      run = run.first(run.size() - 1);
    }
    if (run.size() > 1) {
      const int first = run.front().first;
      const Loss ofOthers = depth == 0 ? Loss::RunOfFunctions : Loss::RunOfStatements;
      const Loss ofKept = test_ && depth < 2 ? Loss::RunOfTests : ofOthers;
      const Loss loss = kind == Kind::Kept ? ofKept : Loss::RunOfRemovedBlocks;
      cuts_.push_back(
          {loss, {name_, depth, -first}, rowsFrom(first + 1, run.back().end), first, Fold::Run});
    }
  }

  const CodeRows& rows_;
  const Names& newNames_;
  int name_;
  /// Only in a file of tests.
  std::optional<std::string_view> test_;
  std::vector<Cut>& cuts_;
};

} // namespace

std::vector<Cut> cutsOf(const CodeRows& rows, std::string_view test) {
  std::vector<Cut> cuts{{Loss::BlankLines}, {Loss::RemovedLines}, {Loss::Nothing}};
  Names newNames;
  for (const CodeRow& row : rows) {
    for (const std::string_view word : namesIn(row.kind == Kind::Added ? row.line.text : "")) {
      newNames.insert(word);
    }
  }
  int end = static_cast<int>(rows.size());
  for (int row = end - 1; row >= 0; --row) {
    if (rows[row].kind == Kind::FileName) {
      FileCuts(rows, row, std::exchange(end, row), test, newNames, cuts);
    } else if (isBlank(rows[row])) {
      // A removed blank line is never worth its row.
      cuts[rows[row].kind == Kind::Removed ? 2 : 0].hidden.push_back(row);
    } else if (rows[row].kind == Kind::Removed) {
      cuts[1].hidden.push_back(row);
    }
  }
  const auto isNeeded = [&rows](int row) { return rows[row].isNeeded && !isBlank(rows[row]); };
  std::erase_if(cuts[1].hidden, isNeeded);
  std::erase_if(cuts, [&](const Cut& cut) { return std::ranges::any_of(cut.hidden, isNeeded); });
  std::ranges::stable_sort(cuts, [](const Cut& a, const Cut& b) {
    return std::tie(a.loss, b.rank) < std::tie(b.loss, a.rank);
  });
  return cuts;
}

} // namespace katascope::story
