#include "core/story/diff/Emphasis.h"

#include "core/story/diff/Outline.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace katascope::story {
namespace {

using RowSpan = std::span<CodeRow>;

struct Function {
  RowSpan rows;
  bool isReached = false;
};

using Functions = std::multimap<std::string_view, Function>;

RowSpan rowsOfBlock(CodeRows& rows, const CodeBlock& block) {
  return std::span(rows).subspan(block.first, block.end - block.first);
}

void keep(RowSpan rows) {
  for (CodeRow& row : rows) {
    row.isNeeded = row.isNeeded || row.kind != CodeRow::Kind::Removed;
  }
}

/// A test's set-up and a constructor run without being named.
bool runsUnasked(std::string_view name) {
  constexpr std::array names{"__init__", "initialize", "constructor", "new",
                             "setUp",    "setup",      "beforeEach"};
  return std::ranges::count(names, name) > 0;
}

void collect(Functions& functions, CodeRows& rows, const std::vector<CodeBlock>& blocks) {
  for (const CodeBlock& block : blocks) {
    if (const std::string_view name = functionNamedIn(rows[block.head].line.text);
        !name.empty() && !block.children.empty()) {
      functions.emplace(name, Function{rowsOfBlock(rows, block)});
    }
    collect(functions, rows, block.children);
  }
}

/// The innermost block that names it and has a body.
RowSpan testAmong(CodeRows& rows, const std::vector<CodeBlock>& blocks, std::string_view test) {
  for (const CodeBlock& block : blocks) {
    if (namesTest(rowsOfBlock(rows, block), test)) {
      const RowSpan inner = testAmong(rows, block.children, test);
      return inner.size() > 1 ? inner : rowsOfBlock(rows, block);
    }
  }
  return {};
}

} // namespace

CodeRows directedRows(const Story& story, Step step, Lead lead) {
  const Direction& show = story.at(step).show;
  const auto before = step.index > 0 ? std::optional(step.previous()) : std::nullopt;
  CodeRows rows = show.file.empty() ? CodeRows() : changesOfFile(story, before, step, show.file);
  for (CodeRow& row : rows) {
    row.isNeeded = true;
  }
  if (const auto lines = show.lines) {
    std::erase_if(
        rows, [&](const CodeRow& row) { return row.number > 0 && !lines->contains(row.number); });
  }
  if (rows.empty()) {
    rows = changesBetween(story, before, step, lead);
  }
  const auto isNamed = [&](const CodeRow& row) {
    return row.kind == CodeRow::Kind::FileName && row.line.text == show.markIn;
  };
  if (!show.markIn.empty() && std::ranges::none_of(rows, isNamed)) {
    std::ranges::copy(changesOfFile(story, before, step, show.markIn), std::back_inserter(rows));
  }
  for (const RowSpan file : filesIn(rows)) {
    if (show.markIn.empty() ? file.data() == rows.data() : isNamed(file.front())) {
      for (CodeRow& row : file) {
        row.isMarked = row.kind != CodeRow::Kind::Removed && show.mark.contains(row.number);
        row.isNeeded = row.isNeeded || row.isMarked;
      }
    }
  }
  return rows;
}

void keepWhatDecides(CodeRows& rows, std::string_view test) {
  constexpr std::size_t shortSolution = 36;
  constexpr std::size_t mostRows = 90;
  Functions functions;
  std::vector<RowSpan> reached;
  std::vector<RowSpan> solution;
  std::size_t length = 0;
  for (const RowSpan file : filesIn(rows)) {
    const int first = static_cast<int>(file.data() - rows.data());
    const auto blocks = outlineOf(rows, first + 1, first + static_cast<int>(file.size()));
    collect(functions, rows, blocks);
    reached.push_back(testAmong(rows, blocks, test));
    if (!file.front().holdsTests && !file.front().isSpare) {
      solution.push_back(file);
      length += file.size();
    }
  }
  const auto isAdded = [](const CodeRow& row) { return row.kind == CodeRow::Kind::Added; };
  for (CodeRow& row : rows | std::views::filter(isAdded)) {
    reached.emplace_back(&row, 1);
  }

  std::size_t kept = 0;
  const auto reach = [&](Function& function) {
    if (!function.isReached && kept + function.rows.size() <= mostRows) {
      function.isReached = true;
      kept += function.rows.size();
      keep(reached.emplace_back(function.rows));
    }
  };
  for (const RowSpan start : reached) {
    keep(start.size() > 1 ? start : RowSpan());
  }
  // It grows on the way.
  for (std::size_t next = 0; next < reached.size();) {
    for (const CodeRow& row : RowSpan(reached[next++])) {
      for (const std::string_view name : namesIn(row.line.text)) {
        for (auto [one, end] = functions.equal_range(name); one != end; ++one) {
          reach(one->second);
        }
      }
    }
  }
  for (auto& [name, function] : functions) {
    if (runsUnasked(name)) {
      reach(function);
    }
  }
  if (length <= shortSolution) {
    std::ranges::for_each(solution, keep);
  }
}

} // namespace katascope::story
