#include "core/snail/story/Judge.h"
#include "tests/support/Test.h"

namespace katascope::snail::exhibit {

class SnailJudgeTest : public QObject {
  Q_OBJECT

  static std::string answer(const std::string& version, std::string_view input) {
    const auto outcome = Judge::tryOn(Judge::versions().at(version), input);
    return outcome ? outcome->comparison.actual : describe(outcome.error());
  }

private slots:
  void asksTheNewestPart() {
    QCOMPARE(answer("aheadDone", "at\u00A00\t0 up"), "[-1 0]");
    QCOMPARE(answer("insideDone", "count 4 AT [3, 3]"), "true");
    QCOMPARE(answer("nextMoveDone", "1 2\n3 4\nat 1 1 Down\n"), "[1 0] left");
    QCOMPARE(answer("validDone", "[[1, 2], 3]"), "false");
    QCOMPARE(answer("pathDone", "count 1x3"), "[0 0] [0 1] [0 2]");
  }

  void keepsCellsAsTyped() { QCOMPARE(answer("rotationAlone", "08,é\n-1.5,at"), "08 é at -1.5"); }

  void saysWhenItAssumesAPlace() {
    const auto outcome = Judge::tryOn(Judge::versions().at("aheadDone"), "count 2");
    QCOMPARE(outcome->comparison.actual, "[0 1]");
    QCOMPARE(outcome->warnings.size(), 1U);
  }

  void refusesABadPlaceAndPointsAtIt() {
    const Code code = Judge::versions().at("aheadDone");
    QCOMPARE(Judge::tryOn(code, "count 3 at 1").error().span, (TextSpan{8, 4}));
    for (const char* input : {"at 1 2 north", "at 1 2 3", "at 2147483647 0", "at [1 2", "at 1-2"}) {
      QVERIFY2(!Judge::tryOn(code, input), input);
    }
  }

  void refusesAGridThatTheRotationWouldHangOn() {
    QVERIFY(answer("rotationAlone", "count 4000").ends_with("1,000,000 cells."));
  }

  void turnsAQuarterCounterClockwise() {
    const auto turn = Judge::figure(Judge::versions().at("rotation"), "turn");
    QCOMPARE(std::get<story::GridPair>(turn.value().content).right.labels,
             (Rows{{"6", "9"}, {"5", "8"}, {"4", "7"}}));
  }

  void measuresEachMethodsPrice() {
    const auto price = Judge::figure(Judge::versions().at("rotationAlone"), "price");
    const auto& series = std::get<story::Chart>(price.value().content).series;
    QCOMPARE(series.at(1).values.at(20), 400);
    // Nine cells are taken, and the turns copy 6, 4, 2 and 1.
    QCOMPARE(series.at(0).values.at(3), 22);
  }
};

KATASCOPE_TEST(SnailJudgeTest)

} // namespace katascope::snail::exhibit

#include "SnailJudgeTest.moc"
