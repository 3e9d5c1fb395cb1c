#include "core/diamond/check/DiamondChecker.h"
#include "core/kata/Text.h"
#include "tests/support/Solutions.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::diamond;
using namespace katascope::test;

namespace {

/// A learner's diamond, with a switch for each way in which it goes wrong.
struct Diamond {
  int extraLetters = 0;
  int extraIndent = 0;
  int (*gap)(int row) = [](int row) { return 2 * row - 1; };
  std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ[";
  bool twoTips = false;
  int skippedInMirror = 1;
  bool mirrored = true;
  bool padded = false;
  std::string lineEnd = "\n";

  std::string operator()(const std::string& input) const {
    const int size = input[0] - 'A' + 1 + extraLetters;
    Rows rows;
    for (int row = 0; row < size; ++row) {
      std::string text = std::string(size - 1 - row + extraIndent, ' ') + alphabet[row];
      text += row > 0 || twoTips ? std::string(std::max(0, gap(row)), ' ') + alphabet[row] : "";
      rows.push_back(text + std::string(padded ? size - 1 - row : 0, ' '));
    }
    for (int i = 0; i < size - skippedInMirror; ++i) {
      rows.push_back(rows[mirrored ? size - 1 - skippedInMirror - i : i]);
    }
    return join(rows, lineEnd);
  }
};

} // namespace

class DiamondCheckTest : public QObject {
  Q_OBJECT

private slots:
  void catchesWrongSolutions_data() {
    addMistakeColumns();
    const auto row = addMistake;
    row("middle row comes twice", Diamond{.skippedInMirror = 0}, "A");
    row("should mirror it", Diamond{.mirrored = false}, "C");
    row("lower half is missing", Diamond{.skippedInMirror = 99}, "B");
    row("two As", Diamond{.twoTips = true}, "A");
    row("one letter short", Diamond{.extraLetters = -1}, "A");
    row("one letter too far", Diamond{.extraLetters = 1}, "A");
    row("spaces before the rows", Diamond{.extraIndent = 1}, "A");
    row("gaps between the letters", Diamond{.gap = [](int i) { return i; }}, "C");
    row("letters are not", Diamond{.alphabet = "ABCDEFGHIJKLMNOPQRSTUWVXYZ"}, "V");
    row(
        "other lines come after it", [](auto& in) { return Diamond{}(in) + "\nDone."; }, "A");
    row(
        "whatever the input", [](auto&) { return "A"; }, "B");
    row(
        "printed nothing", [](auto&) { return "\n"; }, "A");
    row("capitals", Diamond{.alphabet = "abcdefghijklmnopqrstuvwxyz"}, "A");
    row("blank lines", Diamond{.lineEnd = "\n\n"}, "B");
    row(
        "whole text were trimmed", [](auto& in) { return std::string(trim(Diamond{}(in))); }, "B");
    row(
        "other lines come before it", [](auto& in) { return "Letter?\n" + Diamond{}(in); }, "A");
  }

  void catchesWrongSolutions() {
    const check::Report report = reportOnMistake(DiamondChecker());
    QTEST(QString::fromStdString(report.counterexample.value().comparison.input), "smallest");
  }

  void givesNoHintWithoutEvidence() {
    const check::Report report = checkOf(DiamondChecker(), [](const std::string& input) {
      return input < "D" ? Diamond{}(input) : "A";
    });
    QCOMPARE(report.count().failures, 23U);
    QCOMPARE(report.counterexample.value().words, "The diamond of D has 7 rows, and yours has 1.");
    QCOMPARE(hintOf(report), "");
    QCOMPARE(
        hintOf(checkOf(DiamondChecker(), [](auto& in) { return in == "A" ? "" : Diamond{}(in); })),
        "");
  }

  void passesRightSolutionsWhateverTheirHabits() {
    for (const Solver& solver : std::vector<Solver>{
             Diamond{}, Diamond{.padded = true}, Diamond{.lineEnd = "\r\n"},
             [](auto& in) { return "\n" + Diamond{}(in) + "\n\n"; },
             [](auto& in) { return "\xEF\xBB\xBF\x1B[1;32m" + Diamond{}(in) + "\x1B[0m\n"; }}) {
      const check::Report report = checkOf(DiamondChecker(), solver);
      QVERIFY(report.passed());
      QCOMPARE(report.runs, 26);
    }
  }

  void countsTrailingSpacesOnlyWhenAskedTo() {
    QVERIFY(checkOf(DiamondChecker(Padding::Full), Diamond{.padded = true}).passed());
    QVERIFY(checkOf(DiamondChecker(Padding::Left), Diamond{}).passed());
    QVERIFY(!checkOf(DiamondChecker(Padding::Left), Diamond{.padded = true}).passed());
    const check::Report report = checkOf(DiamondChecker(Padding::Full), Diamond{});
    QCOMPARE(report.counterexample.value().words, "Row 1 should be \" A \", not \" A\".");
    QCOMPARE(hintOf(report), "Only the trailing spaces differ.");
    QVERIFY(textOf(report).find("    | A |\n") != std::string::npos);
  }
};

KATASCOPE_TEST(DiamondCheckTest)
#include "DiamondCheckTest.moc"
