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

bool repeatsTheMiddle(const Attempt& attempt) {
  Rows rows = attempt.right;
  rows.insert(rows.begin() + attempt.middle(), attempt.right[attempt.middle()]);
  return attempt.given == rows;
}

bool lacksTheMiddle(const Attempt& attempt) {
  Rows rows = attempt.right;
  rows.erase(rows.begin() + attempt.middle());
  return attempt.given == rows;
}

bool lacksTheLastRow(const Attempt& attempt) {
  return attempt.given == Rows(attempt.right.begin(), attempt.right.end() - 1);
}

bool lacksTheLowerHalf(const Attempt& attempt) {
  return attempt.given == Rows(attempt.right.begin(), attempt.right.end() - attempt.middle());
}

bool hasLowerHalfUnturned(const Attempt& attempt) {
  Rows rows = attempt.right;
  std::reverse(rows.end() - attempt.middle(), rows.end());
  return attempt.given == rows;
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

bool stopsALetterShort(const Attempt& attempt) {
  const int size = attempt.letter.size() - 1;
  return attempt.given == (size == 0 ? Rows() : rowsOf(Letter::ofSize(size), Padding::Left));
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

bool isTrimmedWhole(const Attempt& attempt) {
  return join(attempt.given, "\n") == trim(join(attempt.right, "\n"));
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

struct Mistake {
  bool (*explains)(const Attempt&);
  const char* words;
};

/// The more exact come first.
constexpr std::array<Mistake, 17> mistakes{{
    {differsInTrailingSpaces, "Only the trailing spaces differ."},
    {differsInCase, "Only the case differs: the letters should be capitals."},
    {repeatsTheMiddle,
     "The middle row comes twice. The lower half mirrors only the rows above it."},
    {lacksTheLowerHalf, "The lower half is missing."},
    {lacksTheLastRow, "The last row is missing."},
    {lacksTheMiddle, "The middle row is missing."},
    {hasLowerHalfUnturned, "The lower half repeats the upper half, and should mirror it."},
    {doublesTheTips, "The tips have two As, and should have one."},
    {hasBlankLines, "There are blank lines between the rows."},
    {stopsALetterShort, "Each wrong diamond stops one letter short."},
    {goesALetterTooFar, "Each wrong diamond goes one letter too far."},
    {isTrimmedWhole, "Only the first row has lost its indent, as if the whole text were trimmed."},
    {differsInIndents, "Only the spaces before the rows differ."},
    {differsInGaps, "Only the gaps between the letters differ. They should grow 1, 3, 5."},
    {differsInSpaces, "The letters are right, and the spaces around them are not."},
    {hasAnotherFiller, "The shape is right, but it should be filled with spaces."},
    {differsInLetters, "The shape is right, and the letters are not."},
}};

} // namespace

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
    if (std::ranges::all_of(wrong, mistake.explains)) {
      return mistake.words;
    }
  }
  return {};
}

} // namespace katascope::diamond
