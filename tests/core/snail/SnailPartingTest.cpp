#include "core/snail/Parting.h"
#include "tests/support/Test.h"

using namespace katascope::snail;

class SnailPartingTest : public QObject {
  Q_OBJECT

private slots:
  void findsTheFirstWrongValueAndItsCell() {
    const Parting parting = partingOf(Grid::counting({3, 3}), "[1, 2, 3, 4, 5]\n");
    QCOMPARE(parting.given, (Values{"1", "2", "3", "4", "5"}));
    QCOMPARE(parting.agreed, 3);
    QCOMPARE(parting.strayedTo, (Cell{1, 0}));
  }

  void takesTheNearestOfEqualValues() {
    const Grid twoSevens = Grid::of({{"0", "1", "2"}, {"7", "7", "3"}});
    QCOMPARE(partingOf(twoSevens, "0 1 2 7").strayedTo, (Cell{1, 1}));
    const Grid oneSeenOneNew = Grid::of({{"7", "1", "2"}, {"0", "7", "3"}});
    QCOMPARE(partingOf(oneSeenOneNew, "7 1 7").strayedTo, (Cell{1, 1}));
  }

  void copesWithAnyText() {
    const Grid grid = Grid::of({{"1", "a, b"}});
    QCOMPARE(partingOf(grid, "1 a, b").agreed, 2);
    QCOMPARE(partingOf(grid, "12").agreed, 0);
    QCOMPARE(partingOf(grid, " [] ").givenCount, 0);
    QCOMPARE(partingOf(grid, "Segmentation fault").strayedTo, std::nullopt);
    QCOMPARE(partingOf(Grid(), "1 2").givenCount, 2);
  }
};

KATASCOPE_TEST(SnailPartingTest)
#include "SnailPartingTest.moc"
