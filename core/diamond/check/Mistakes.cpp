#include "core/diamond/check/Mistakes.h"

#include "core/diamond/check/DiamondChecker.h"
#include "core/diamond/reader/Reader.h"
#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::diamond {
namespace {

/// A wrong answer beside the right one, both without trailing spaces.
struct Attempt {
  Letter letter;
  Rows right;
  Rows given;

  std::ptrdiff_t middle() const { return letter.size() - 1; }

  /// Whether the two are the same once each row has been through `view`.
  template <typename View>
  bool agreeOn(View view) const {
    return std::ranges::equal(right, given, {}, view, view);
  }
};

std::string lettersOf(std::string row) {
  std::erase(row, ' ');
  return row;
}

std::size_t indentOf(const std::string& row) {
  return row.find_first_not_of(' ');
}

bool differsInTrailingSpaces(const Attempt& attempt) {
  return attempt.given == attempt.right;
}

bool differsInCase(const Attempt& attempt) {
  return attempt.agreeOn(lowered);
}

Rows withMiddleTwice(Rows rows) {
  rows.insert(rows.begin() + std::ssize(rows) / 2, std::string(rows[rows.size() / 2]));
  return rows;
}

Rows withoutMiddleRow(Rows rows) {
  rows.erase(rows.begin() + std::ssize(rows) / 2);
  return rows;
}

Rows withoutLastRow(Rows rows) {
  rows.pop_back();
  return rows;
}

Rows upperHalf(Rows rows) {
  rows.resize(rows.size() / 2 + 1);
  return rows;
}

Rows withLowerHalfUnturned(Rows rows) {
  std::reverse(rows.end() - std::ssize(rows) / 2, rows.end());
  return rows;
}

Rows aLetterShort(Rows rows) {
  const auto size = static_cast<int>(rows.size() / 2);
  rows = size == 0 ? Rows() : rowsOf(Letter::ofSize(size), Padding::Left);
  return rows;
}

Rows upToC(Rows rows) {
  constexpr int sizeOfC = 3;
  rows = rowsOf(Letter::ofSize(std::min(sizeOfC, static_cast<int>(rows.size() / 2 + 1))),
                Padding::Left);
  return rows;
}

Rows trimmedWhole(Rows rows) {
  rows.front() = std::string(trim(rows.front()));
  return rows;
}

Rows withTipsDoubled(Rows rows) {
  rows.front() = rows.back() = rows.front() + 'A';
  return rows;
}

Rows withoutIndents(Rows rows) {
  for (std::string& row : rows) {
    row.erase(0, indentOf(row));
  }
  return rows;
}

Rows withGapsOfOne(Rows rows) {
  for (std::string& row : rows) {
    row = lettersOf(row).size() == 1 ? row : row.substr(0, indentOf(row) + 2) + row.back();
  }
  return rows;
}

Rows inLowerCase(Rows rows) {
  std::ranges::transform(rows, rows.begin(), lowered);
  return rows;
}

bool doublesTheTips(const Attempt& attempt) {
  return attempt.agreeOn([](const std::string& row) {
    return lettersOf(row) == "AA" ? row.substr(0, indentOf(row) + 1) : row;
  });
}

bool hasBlankLines(const Attempt& attempt) {
  Rows rows = attempt.given;
  std::erase(rows, "");
  return rows == attempt.right;
}

// What follows Z depends on the language, so the two new middle letters are not looked at.
bool goesALetterTooFar(const Attempt& attempt) {
  Rows rows = attempt.given;
  if (rows.size() != attempt.right.size() + 2) {
    return false;
  }
  rows.erase(rows.begin() + attempt.middle(), rows.begin() + attempt.middle() + 2);
  return std::ranges::equal(attempt.right, rows, [](const auto& right, const auto& given) {
    return ' ' + right == given;
  });
}

bool differsInIndents(const Attempt& attempt) {
  return attempt.agreeOn(trim);
}

bool differsInGaps(const Attempt& attempt) {
  return attempt.agreeOn(lettersOf) && attempt.agreeOn(indentOf);
}

bool differsInSpaces(const Attempt& attempt) {
  return attempt.agreeOn(lettersOf);
}

bool hasAnotherFiller(const Attempt& attempt) {
  return attempt.agreeOn([](std::string row) {
    std::ranges::replace_if(
        row, [](char symbol) { return std::string_view(".-_*").find(symbol) < 4; }, ' ');
    return row.substr(0, row.find_last_not_of(' ') + 1);
  });
}

bool differsInLetters(const Attempt& attempt) {
  return attempt.agreeOn([](std::string row) {
    std::ranges::replace_if(
        row, [](char symbol) { return symbol != ' '; }, '#');
    return row;
  });
}

/// It has a test that is true of a wrong answer, a way to make one of the right rows, or both.
struct Mistake {
  const char* words = nullptr;
  bool (*explains)(const Attempt&) = nullptr;
  Rows (*answer)(Rows) = nullptr;
  const char* name = nullptr;

  bool fits(const Attempt& attempt) const {
    return explains != nullptr ? explains(attempt) : answer(attempt.right) == attempt.given;
  }
};

/// The more exact come first.
constexpr std::array<Mistake, 18> mistakes{{
    {"Only the trailing spaces differ.", differsInTrailingSpaces},
    {"Only the case differs: the letters should be capitals.", differsInCase, inLowerCase,
     "writes small letters"},
    {"The middle row comes twice. The lower half mirrors only the rows above it.", nullptr,
     withMiddleTwice, "repeats the middle row"},
    {"The lower half is missing.", nullptr, upperHalf, "leaves out the lower half"},
    {"The last row is missing.", nullptr, withoutLastRow, "leaves out the last row"},
    {"The middle row is missing.", nullptr, withoutMiddleRow, "leaves out the middle row"},
    {"The lower half repeats the upper half, and should mirror it.", nullptr, withLowerHalfUnturned,
     "does not mirror the lower half"},
    {"The tips have two As, and should have one.", doublesTheTips, withTipsDoubled,
     "puts two As at each tip"},
    {"There are blank lines between the rows.", hasBlankLines},
    {"Each wrong diamond stops one letter short.", nullptr, aLetterShort, "stops a letter short"},
    {"Every letter after C gets the diamond of C.", nullptr, upToC, "knows only A, B and C"},
    {"Each wrong diamond goes one letter too far.", goesALetterTooFar},
    {"Only the first row has lost its indent, as if the whole text were trimmed.", nullptr,
     trimmedWhole, "trims the first row"},
    {"Only the spaces before the rows differ.", differsInIndents, withoutIndents, "indents no row"},
    {"Only the gaps between the letters differ. They should grow 1, 3, 5.", differsInGaps,
     withGapsOfOne, "never widens the inner gap"},
    {"The letters are right, and the spaces around them are not.", differsInSpaces},
    {"The shape is right, but it should be filled with spaces.", hasAnotherFiller},
    {"The shape is right, and the letters are not.", differsInLetters},
}};

} // namespace

std::vector<check::WrongSolution> wrongSolutions() {
  std::vector<check::WrongSolution> all;
  for (const Mistake& mistake : mistakes) {
    if (mistake.answer != nullptr) {
      all.push_back({mistake.name, [=](const std::string& input) {
                       return join(mistake.answer(rowsOf(readLetter(input).value(), Padding::Left)),
                                   "\n");
                     }});
    }
  }
  return all;
}

std::string mistakeBehind(std::span<const Comparison> answers) {
  std::vector<Attempt> wrong;
  for (const Comparison& answer : answers) {
    if (!check::isRight(answer)) {
      wrong.push_back({readLetter(answer.input).value(), rowsIn(answer.expected, false),
                       rowsIn(answer.actual, false)});
    }
  }
  if (std::ranges::all_of(wrong, &Rows::empty, &Attempt::given)) {
    return {}; // An empty answer lacks every row, so it fits too many mistakes.
  }
  for (const Mistake& mistake : mistakes) {
    if (std::ranges::all_of(wrong, [&](const Attempt& one) { return mistake.fits(one); })) {
      return mistake.words;
    }
  }
  return {};
}

} // namespace katascope::diamond
