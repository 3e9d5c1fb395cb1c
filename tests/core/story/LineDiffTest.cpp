#include "core/story/diff/LineDiff.h"

#include "tests/support/Test.h"

#include <rapidcheck.h>

using katascope::Lines;
using namespace katascope::story;

class LineDiffTest : public QObject {
  Q_OBJECT

private slots:
  void putsARemovalBeforeItsReplacement() {
    const std::vector<LineChange> expected{{0, 0}, {1, {}}, {{}, 1}, {{}, 2}, {2, 3}};
    QCOMPARE(diffLines({"a", "b", "c"}, {"a", "x", "y", "c"}), expected);
  }

  void keepsCodeRatherThanBraces() {
    const auto changes = diffLines({"}", "", "}", "return rows;"}, {"return rows;", "}", "", "}"});
    QCOMPARE(std::ranges::count(changes, LineChange{3, 0}), 1);
  }

  void findsTheWordsThatChanged() {
    constexpr std::string_view before = "  int outer = floor;";
    constexpr std::string_view after = "  int outer = abs(floor) + 1;";
    const WordChanges changes = diffWords(before, after);
    QVERIFY(changes.removed.empty());
    QCOMPARE(changes.added.size(), 2U);
    QCOMPARE(changes.added[0].in(after), "abs(");
    QCOMPARE(changes.added[1].in(after), ") + 1");
    QVERIFY(changes.likeness > 0.7 && diffWords("a = b;", "return 12").likeness == 0);
  }

  void accountsForEveryLineOnceAndInOrder() {
    QVERIFY(rc::check([] {
      const auto text = rc::gen::resize(
          20, rc::gen::container<Lines>(rc::gen::element<std::string>("", "}", "a;", "long;")));
      const Lines before = *text;
      const Lines after = *text;
      int left = 0;
      int right = 0;
      for (const LineChange& lines : diffLines(before, after)) {
        RC_ASSERT(lines.before.value_or(left) == left);
        RC_ASSERT(lines.after.value_or(right) == right);
        if (lines.isKept()) {
          RC_ASSERT(before.at(left) == after.at(right));
        }
        left += lines.before ? 1 : 0;
        right += lines.after ? 1 : 0;
      }
      RC_ASSERT(left == std::ssize(before) && right == std::ssize(after));
    }));
  }
};

KATASCOPE_TEST(LineDiffTest)
#include "LineDiffTest.moc"
