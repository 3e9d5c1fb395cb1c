#include "core/snail/check/Mistakes.h"

#include "core/kata/Text.h"
#include "core/snail/Spiral.h"

#include <algorithm>
#include <set>

namespace katascope::snail {
namespace {

bool hasCentre(const Attempt& attempt) {
  return attempt.grid.size().isSquare() && attempt.grid.size().rows % 2 == 1;
}

bool isNegative(const std::string& value) {
  return value.starts_with('-');
}

Values flattened(const Rows& rows) {
  Values values;
  for (const Values& row : rows) {
    values.insert(values.end(), row.begin(), row.end());
  }
  return values;
}

Values withoutLast(const Attempt& attempt) {
  return {attempt.right.begin(), attempt.right.end() - 1};
}

Values withoutCentre(const Attempt& attempt) {
  return hasCentre(attempt) ? withoutLast(attempt) : attempt.right;
}

Values withCentreTwice(const Attempt& attempt) {
  Values values = attempt.right;
  values.insert(values.end(), hasCentre(attempt) ? 1 : 0, attempt.right.back());
  return values;
}

Values outerRing(const Attempt& attempt) {
  const auto [rows, columns] = attempt.grid.size();
  const int inner = std::max(0, rows - 2) * std::max(0, columns - 2);
  return {attempt.right.begin(), attempt.right.end() - inner};
}

Values anticlockwise(const Attempt& attempt) {
  const Size size = attempt.grid.size();
  const Spiral mirrored({size.columns, size.rows});
  Values values;
  for (int place = 0; place < size.cellCount(); ++place) {
    const Cell cell = mirrored.cellAt(place);
    values.push_back(attempt.grid.at({cell.column, cell.row}));
  }
  return values;
}

Values insideOut(const Attempt& attempt) {
  return {attempt.right.rbegin(), attempt.right.rend()};
}

Values rowByRow(const Attempt& attempt) {
  return flattened(attempt.grid.rows());
}

Values toAndFro(const Attempt& attempt) {
  Rows rows = attempt.grid.rows();
  for (std::size_t row = 1; row < rows.size(); row += 2) {
    std::ranges::reverse(rows[row]);
  }
  return flattened(rows);
}

Values sortedByValue(const Attempt& attempt) {
  Values values = attempt.right;
  std::ranges::stable_sort(values, {}, [](const std::string& value) {
    return std::strtoll(value.c_str(), nullptr, 10);
  });
  return values;
}

Values withoutRepeats(const Attempt& attempt) {
  std::set<std::string> seen;
  Values values;
  std::ranges::copy_if(attempt.right, std::back_inserter(values),
                       [&](const std::string& value) { return seen.insert(value).second; });
  return values;
}

Values withoutZeros(const Attempt& attempt) {
  Values values = attempt.right;
  std::erase(values, "0");
  return values;
}

Values withoutSigns(const Attempt& attempt) {
  Values values = attempt.right;
  for (std::string& value : values) {
    std::erase(value, '-');
  }
  return values;
}

/// All four sides of each ring are walked, even where the ring is only one row or column.
Values withLastLegBack(const Attempt& attempt) {
  const auto [rows, columns] = attempt.grid.size();
  Values values = attempt.right;
  if (std::min(rows, columns) % 2 == 1) {
    const int back = rows <= columns ? columns - rows : rows - columns - 1;
    values.insert(values.end(), attempt.right.rbegin() + 1, attempt.right.rbegin() + 1 + back);
  }
  return values;
}

Values withLastRowBack(const Attempt& attempt) {
  const auto [rows, columns] = attempt.grid.size();
  return rows <= columns ? withLastLegBack(attempt) : attempt.right;
}

Values withLastColumnBack(const Attempt& attempt) {
  const auto [rows, columns] = attempt.grid.size();
  return rows > columns ? withLastLegBack(attempt) : attempt.right;
}

Values withCornersTwice(const Attempt& attempt) {
  const Spiral spiral(attempt.grid.size());
  Values values;
  for (int place = 0; place < attempt.grid.cellCount(); ++place) {
    if (place > 0 && spiral.legAt(place).start == place) {
      values.push_back(attempt.right[place - 1]);
    }
    values.push_back(attempt.right[place]);
  }
  return values;
}

Values roundTheOuterRing(const Attempt& attempt) {
  Values values = outerRing(attempt);
  for (std::size_t place = 0; values.size() < attempt.right.size(); ++place) {
    values.push_back(values[place]);
  }
  return values;
}

Values outerTwoRings(const Attempt& attempt) {
  const auto [rows, columns] = attempt.grid.size();
  const int inner = std::max(0, rows - 4) * std::max(0, columns - 4);
  return {attempt.right.begin(), attempt.right.end() - inner};
}

struct Mistake {
  Values (*answer)(const Attempt&);
  const char* name;
  const char* words;
};

constexpr std::array<Mistake, 18> mistakes{{
    {withoutCentre, "leaves out the centre", "The centre cell is missing."},
    {withCentreTwice, "takes the centre twice", "The centre cell comes twice."},
    {withoutLast, "leaves out the last cell", "The last cell is missing."},
    {outerRing, "stops after the outer ring",
     "Only the outer ring is there. Go round again on what is left."},
    {roundTheOuterRing, "never turns inwards",
     "Your path goes round the outer ring again, and should turn in."},
    {outerTwoRings, "stops after two rings",
     "Only two rings are there. Go on until nothing is left."},
    {withCornersTwice, "takes each corner twice",
     "Each corner comes twice. A side should start after it."},
    {anticlockwise, "goes anticlockwise",
     "Your path runs anticlockwise. It should set off to the right."},
    {insideOut, "goes from the inside out",
     "Your path is backwards. It should start at the top left."},
    {rowByRow, "reads row by row", "Your answers read the grid row by row."},
    {toAndFro, "goes to and fro along the rows",
     "Your path runs to and fro along the rows, and should go round the edge."},
    {sortedByValue, "sorts the values",
     "Your answers are sorted by value. Only a cell's place should count."},
    {withoutRepeats, "drops a repeated value",
     "Repeated values are dropped. Remember the cells visited, not their values."},
    {withoutZeros, "drops a zero",
     "Zeros are dropped. Is 0 taken for false, or for a visited cell?"},
    {withoutSigns, "loses a minus sign", "Minus signs are lost, probably as the grid is read."},
    {withLastLegBack, "walks back along a last row or column",
     "When only one row or column is left, your path walks back along it."},
    {withLastRowBack, "walks back along a last row",
     "When only one row is left, your path walks back along it."},
    {withLastColumnBack, "walks back along a last column",
     "When only one column is left, your path walks back along it."},
}};

struct Trait {
  bool (*holds)(const Attempt&);
  const char* words;
};

constexpr std::array<Trait, 6> traits{{
    {[](const Attempt& attempt) { return !attempt.grid.size().isSquare(); },
     "Only rectangles fail. Is one length used for both rows and columns?"},
    {[](const Attempt& attempt) { return std::ranges::count(attempt.right, "0") > 0; },
     "Only grids with a zero fail. Is 0 taken for false, or for a visited cell?"},
    {[](const Attempt& attempt) { return std::ranges::any_of(attempt.right, isNegative); },
     "Only grids with a negative value fail. Is it read whole, or taken for a visited cell?"},
    {[](const Attempt& attempt) { return withoutRepeats(attempt) != attempt.right; },
     "Only grids with a repeated value fail. Remember the cells visited, not their values."},
    {hasCentre, "Only grids with an odd side fail. Look at what happens at the centre."},
    {[](const Attempt& attempt) {
       return attempt.grid.size().isSquare() && !hasCentre(attempt) && !attempt.right.empty();
     },
     "Only grids with an even side fail. Look at what happens in the last ring."},
}};

/// Every failure has the trait, most grids with it fail, and some grid lacks it. One failure could
/// be chance.
bool singlesOut(const Trait& trait, std::span<const Attempt> attempts) {
  int failures = 0;
  int holders = 0;
  for (const Attempt& attempt : attempts) {
    const bool holds = trait.holds(attempt);
    if (attempt.isWrong() && !holds) {
      return false;
    }
    failures += attempt.isWrong() ? 1 : 0;
    holders += holds ? 1 : 0;
  }
  return failures > 1 && failures * 2 > holders && holders < std::ssize(attempts);
}

} // namespace

std::vector<check::WrongSolution> wrongSolutions(Attempt (*attemptAt)(const std::string& input)) {
  std::vector<check::WrongSolution> all{{"fails on the empty grid", [=](const std::string& input) {
                                           const Values right = attemptAt(input).right;
                                           return right.empty() ? std::nullopt
                                                                : std::optional(join(right, " "));
                                         }}};
  for (const Mistake& mistake : mistakes) {
    all.push_back({mistake.name, [=](const std::string& input) {
                     const Attempt attempt = attemptAt(input);
                     return attempt.right.empty() ? "" : join(mistake.answer(attempt), " ");
                   }});
  }
  return all;
}

std::string mistakeBehind(std::span<const Attempt> attempts) {
  // What a mistake does with the empty grid depends on the language, so it is left out.
  std::vector<Attempt> filled;
  std::ranges::copy_if(attempts, std::back_inserter(filled), [](const Attempt& attempt) {
    return !attempt.right.empty() && std::ssize(attempt.right) == attempt.grid.cellCount();
  });
  if (std::ranges::none_of(filled, &Attempt::isWrong)) {
    return filled.empty() ? "" : "Only the empty grid fails. [[]] is one row with nothing in it.";
  }
  std::erase_if(filled, [](const Attempt& attempt) { return !attempt.given; });
  // An empty answer lacks every cell, so it fits too many mistakes.
  const bool telling = std::ranges::any_of(
      filled, [](const Attempt& attempt) { return attempt.isWrong() && !attempt.given->empty(); });
  for (const Mistake& mistake : mistakes) {
    if (telling && std::ranges::all_of(filled, [&](const Attempt& attempt) {
          return mistake.answer(attempt) == attempt.given;
        })) {
      return mistake.words;
    }
  }
  const auto* trait =
      std::ranges::find_if(traits, [&](const Trait& one) { return singlesOut(one, attempts); });
  return trait == traits.end() ? "" : trait->words;
}

} // namespace katascope::snail
