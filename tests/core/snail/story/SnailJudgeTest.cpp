#include "core/snail/story/Judge.h"
#include "tests/support/Test.h"

namespace katascope::snail::exhibit {

class SnailJudgeTest : public QObject {
  Q_OBJECT

  static std::string answer(const Exhibit& exhibit, std::string_view input) {
    const auto outcome = Judge::tryOn(exhibit.code, input);
    return outcome ? outcome->comparison.actual : describe(outcome.error());
  }

private slots:
  void asksTheNewestPart() {
    QCOMPARE(answer(KATASCOPE_EXHIBIT(aheadDone).second, "at\u00A00\t0 up"), "[-1 0]");
    QCOMPARE(answer(KATASCOPE_EXHIBIT(insideDone).second, "count 4 AT [3, 3]"), "true");
    QCOMPARE(answer(KATASCOPE_EXHIBIT(nextMoveDone).second, "1 2\n3 4\nat 1 1 Down\n"),
             "[1 0] left");
    QCOMPARE(answer(KATASCOPE_EXHIBIT(validDone).second, "[[1, 2], 3]"), "false");
    QCOMPARE(answer(KATASCOPE_EXHIBIT(pathDone).second, "count 1x3"), "[0 0] [0 1] [0 2]");
  }

  void keepsCellsAsTyped() {
    QCOMPARE(answer(KATASCOPE_EXHIBIT(rotationAlone).second, "08,é\n-1.5,at"), "08 é at -1.5");
  }

  void saysWhenItAssumesAPlace() {
    const auto outcome = Judge::tryOn(KATASCOPE_EXHIBIT(aheadDone).second.code, "count 2");
    QCOMPARE(outcome->comparison.actual, "[0 1]");
    QCOMPARE(outcome->warnings.size(), 1U);
  }

  void refusesABadPlaceAndPointsAtIt() {
    const Code code = KATASCOPE_EXHIBIT(aheadDone).second.code;
    QCOMPARE(Judge::tryOn(code, "count 3 at 1").error().span, (TextSpan{8, 4}));
    for (const char* input : {"at 1 2 north", "at 1 2 3", "at 2147483647 0", "at [1 2", "at 1-2"}) {
      QVERIFY2(!Judge::tryOn(code, input), input);
    }
  }

  void refusesAGridThatTheRotationWouldHangOn() {
    QVERIFY(answer(KATASCOPE_EXHIBIT(rotationAlone).second, "count 4000")
                .ends_with("1,000,000 cells."));
  }

  void turnsAQuarterCounterClockwise() {
    const auto turn = Judge::figure(KATASCOPE_EXHIBIT(rotation).second.code, "turn");
    QCOMPARE(std::get<story::GridPair>(turn->content).right.labels,
             (Rows{{"6", "9"}, {"5", "8"}, {"4", "7"}}));
  }

  void measuresEachMethodsPrice() {
    const auto price = Judge::figure(KATASCOPE_EXHIBIT(rotationAlone).second.code, "price");
    const auto& series = std::get<story::Chart>(price->content).series;
    QCOMPARE(series.at(1).values.at(20), 400);
    // Nine cells are taken, and the turns copy 6, 4, 2 and 1.
    QCOMPARE(series.at(0).values.at(3), 22);
  }
};

KATASCOPE_TEST(SnailJudgeTest)

} // namespace katascope::snail::exhibit

#include "SnailJudgeTest.moc"
