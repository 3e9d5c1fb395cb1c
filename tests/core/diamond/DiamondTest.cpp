#include "core/diamond/Trace.h"
#include "core/diamond/reader/Reader.h"
#include "tests/support/Test.h"

#include <algorithm>
#include <cstdlib>

using namespace katascope;
using namespace katascope::diamond;

class DiamondTest : public QObject {
  Q_OBJECT

private slots:
  void givesKnownAnswers() {
    QCOMPARE(diamondOf(Letter::ofSize(1)), "A");
    QCOMPARE(diamondOf(Letter::ofSize(2)), " A \nB B\n A ");
    QCOMPARE(diamondOf(Letter::ofSize(3), Padding::Left), "  A\n B B\nC   C\n B B\n  A");
  }

  void isASquareThatMirrorsBothWays() {
    for (int size = 1; size <= Letter::count; ++size) {
      const Rows rows = rowsOf(Letter::ofSize(size));
      QCOMPARE(rows, Rows(rows.rbegin(), rows.rend()));
      for (const std::string& row : rows) {
        QCOMPARE(row.size(), rows.size());
        QCOMPARE(row, std::string(row.rbegin(), row.rend()));
      }
    }
  }

  void everyFloorObeysTheFormulas() {
    for (int size = 1; size <= Letter::count; ++size) {
      const Trace trace(Letter::ofSize(size), Padding::Left);
      QVERIFY(std::holds_alternative<Measured>(trace.at(Step(0))));
      QVERIFY(std::holds_alternative<Finished>(trace.at(Step(trace.stepCount() - 1))));
      for (int row = 0; row < 2 * size - 1; ++row) {
        const auto floor = std::get<Floor>(trace.at(Trace::stepOf(row)));
        QCOMPARE(floor.outer, std::abs(floor.number));
        QCOMPARE(floor.letter - 'A', size - 1 - floor.outer);
        QCOMPARE(floor.inner.value_or(-1), trace.width() - 2 * (floor.outer + 1));
      }
    }
  }

  void readsALetterAsPeopleWriteIt() {
    for (const char* text : {"D", "d", " d\r\n", "'D'", "\"d\"", "“D”", "\u00A0D\u00A0", "\n\nD"}) {
      QVERIFY2(readLetter(text) == Letter::ofSize(4), text);
    }
  }

  void refusesAnythingElseAndPointsAtIt() {
    QCOMPARE(readLetter("AB").error().span, (TextSpan{1, 1}));
    QCOMPARE(readLetter("\n é").error().place, (TextPlace{2, 2}));
    QCOMPARE(describe(readLetter("7").error()),
             "line 1, column 1: \"7\" is not a letter from A to Z. Give one, such as D.");
    for (const char* text : {"", "''", "'", "'D", "[", "A B"}) {
      QVERIFY2(!readLetter(text), text);
    }
  }
};

KATASCOPE_TEST(DiamondTest)
#include "DiamondTest.moc"
