#include "core/story/diff/Paging.h"

#include "core/story/diff/Outline.h"
#include "core/story/diff/Wrapping.h"

#include <algorithm>

namespace katascope::story {
namespace {

bool isFileName(const CodeRow& row) {
  return row.kind == CodeRow::Kind::FileName;
}

/// The row that should begin the next part, where those from `first` up to `end` would fit.
std::size_t breakAmong(const CodeRows& rows, std::size_t first, std::size_t end) {
  const auto badness = [&](std::size_t row) {
    constexpr int worst = 1000;
    if (isFileName(rows[row])) {
      return -2;
    }
    if (isFileName(rows[row - 1]) || isBlank(rows[row]) || closes(rows[row])) {
      return worst + (isFileName(rows[row - 1]) ? 1 : 0);
    }
    return static_cast<int>(rows[row].line.text.find_first_not_of(" \t")) -
           (isBlank(rows[row - 1]) ? 1 : 0);
  };
  std::size_t best = end;
  for (std::size_t row = end; row > first + (end - first) * 2 / 3 && row > first + 1; --row) {
    best = badness(row) < badness(best) ? row : best;
  }
  return best;
}

std::vector<CodeRows> split(const CodeRows& rows, int room) {
  std::vector<CodeRows> parts;
  CodeRow name;
  for (std::size_t first = 0; first < rows.size();) {
    CodeRows part(isFileName(rows[first]) ? 0 : 1, name);
    std::size_t end = first;
    for (int used = heightOf(part); end < rows.size(); ++end) {
      used += rows[end].leaves ? 0 : heightOf(rows[end]);
      if (used > room && end > first + (part.empty() ? 1 : 0)) {
        end = breakAmong(rows, first, end);
        break;
      }
    }
    for (; first < end; ++first) {
      part.push_back(rows[first]);
      if (isFileName(rows[first])) {
        name = rows[first];
        name.continues = true;
      }
    }
    parts.push_back(std::move(part));
  }
  return parts;
}

/// With the least room that makes no more parts than this.
std::vector<CodeRows> splitEvenly(const CodeRows& rows, int count, int mostRoom) {
  for (int room = heightOf(rows) / count; room < mostRoom; ++room) {
    if (auto parts = split(rows, room); std::ssize(parts) <= count) {
      return parts;
    }
  }
  return split(rows, mostRoom);
}

int pagesFor(const CodeRows& rows, CodeRoom room) {
  return (static_cast<int>(split(rows, room.rows).size()) + room.across - 1) / room.across;
}

/// Folded no further than it takes to fit so many pages.
CodeRows foldedFor(int pages, CodeRoom room, const CodeRows& all, FoldWishes wishes) {
  constexpr int tries = 6;
  const int parts = pages * room.across;
  for (int attempt = 0; attempt < tries; ++attempt) {
    wishes.rows = parts * room.rows - (parts - 1) * (rowsForFileName + 2 * attempt);
    if (CodeRows rows = folded(all, wishes); parts == 1 || pagesFor(rows, room) <= pages) {
      return rows;
    }
  }
  wishes.rows = 0;
  return folded(all, wishes);
}

/// Once a change takes pages, a file in which nothing happens would only break it up further.
CodeRows withoutBystanders(const CodeRows& rows) {
  return firstFileAnd(rows, [](std::span<const CodeRow> file) {
    return !file.front().oldName.empty() || std::ranges::any_of(file, [](const CodeRow& row) {
      return row.isChange() || row.isNeeded;
    });
  });
}

} // namespace

CodeRows fittedTo(CodeRoom room, const CodeRows& rows, FoldWishes wishes) {
  return foldedFor(1, room, wrapped(rows, room.columns), wishes);
}

std::vector<CodeRows> pagesOf(CodeRoom room, const CodeRows& rows, FoldWishes wishes) {
  const CodeRows all = wrapped(rows, room.columns);
  wishes.rows = 0;
  const int count = std::max(1, pagesFor(folded(all, wishes), room));
  const CodeRows shown = foldedFor(count, room, count == 1 ? all : withoutBystanders(all), wishes);
  if (count == 1) {
    return {shown};
  }
  std::vector<CodeRows> pages;
  int index = 0;
  for (const CodeRows& part : splitEvenly(shown, count * room.across, room.rows)) {
    if (index++ % room.across == 0) {
      pages.push_back(part);
    } else {
      pages.back().insert(pages.back().end(), part.begin() + (part.front().continues ? 1 : 0),
                          part.end());
    }
  }
  return pages;
}

std::vector<CodeRows> inColumns(const CodeRows& rows, CodeRoom room) {
  if (room.across == 1 || rows.empty()) {
    return {rows};
  }
  std::vector<CodeRows> best;
  int least = room.rows + 1;
  for (auto name = rows.begin() + 1; name != rows.end(); ++name) {
    if (isFileName(*name)) {
      const std::vector<CodeRows> parts{{rows.begin(), name}, {name, rows.end()}};
      const int height = std::max(heightOf(parts[0]), heightOf(parts[1]));
      best = height < least ? parts : best;
      least = std::min(least, height);
    }
  }
  return best.empty() ? splitEvenly(rows, room.across, heightOf(rows)) : best;
}

} // namespace katascope::story
