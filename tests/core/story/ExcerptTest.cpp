#include "core/story/Excerpt.h"

#include "tests/support/Test.h"

#include <rapidcheck.h>

using namespace katascope::story;

namespace {

std::vector<bool> changedAt(int lines, const std::vector<int>& changes) {
  std::vector<bool> changed(lines);
  for (const int line : changes) {
    changed[line] = true;
  }
  return changed;
}

} // namespace

class ExcerptTest : public QObject {
  Q_OBJECT

private slots:
  void leavesAShortTextAlone() {
    const Excerpt excerpt = excerptOf(changedAt(10, {0, 9}), 10);
    QCOMPARE(excerpt.top, 0);
    QVERIFY(excerpt.folds.empty());
  }

  void centresTheChange() { QCOMPARE(excerptOf(changedAt(100, {50, 51}), 10).rowOf(50), 4); }

  void foldsWhatLiesBetweenDistantChanges() {
    const Excerpt excerpt = excerptOf(changedAt(100, {10, 90}), 5);
    QCOMPARE(excerpt.folds, (std::vector<Excerpt::Fold>{{12, 77}}));
    QCOMPARE(excerpt.rowOf(10), 0);
    QCOMPARE(excerpt.rowOf(50), 2);
    QCOMPARE(excerpt.rowOf(90), 4);
  }

  void showsTheDensestPartOfAChangeThatCannotFit() {
    QCOMPARE(excerptOf(changedAt(30, {0, 4, 8, 9, 10}), 3).top, 8);
  }

  void keepsAScrollWithinTheText() {
    QCOMPARE(scrolledTo(-3, 30, 10).top, 0);
    QCOMPARE(scrolledTo(99, 30, 10).top, 20);
    QCOMPARE(scrolledTo(2, 5, 10).top, 0);
  }

  void neverFoldsAChangeAndAlwaysShowsOne() {
    QVERIFY(rc::check([] {
      const auto changes =
          *rc::gen::resize(8, rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(
                                  rc::gen::resize(100, rc::gen::inRange(0, 120)))));
      const int rows = *rc::gen::inRange(1, 40);
      const Excerpt excerpt = excerptOf(changedAt(120, changes), rows);
      RC_ASSERT(std::ranges::none_of(changes, [&](int line) { return excerpt.isFolded(line); }));
      RC_ASSERT(std::ranges::any_of(changes, [&](int line) {
        return excerpt.rowOf(line) >= 0 && excerpt.rowOf(line) < rows;
      }));
    }));
  }
};

KATASCOPE_TEST(ExcerptTest)
#include "ExcerptTest.moc"
