#include "core/poker/story/Judge.h"
#include "tests/support/Test.h"

namespace katascope::poker::exhibit {

class PokerJudgeTest : public QObject {
  Q_OBJECT

private slots:
  void showsTheCheatBesideTheTruth() {
    QCOMPARE(Judge::tryOn(Judge::versions().at("threeCardsArePair"), "\n2C 9♦ kh\n")->comparison,
             (Comparison{"2c 9d Kh", "high-card", "pair"}));
  }

  void placesAnErrorInTheWholeInput() {
    QCOMPARE(Judge::tryOn(Judge::versions().at("stub"), "\n 2c 1x").error().place,
             (TextPlace{2, 5}));
  }

  void doesNotRunTwoLinesIntoOneHand() {
    QCOMPARE(Judge::tryOn(Judge::versions().at("stub"), "2c 3c\n4d 5d").error().place,
             (TextPlace{2, 1}));
  }

  void findsTheLowStraightsBehindAGreenBar() {
    const Code code = Judge::versions().at("bothAtOnce");
    const auto score = Judge::score(code);
    QCOMPARE(score.value().of, 2'598'960);
    QCOMPARE(score.value().of - score.value().right, 1024);
    QCOMPARE(score.value().table.value().cells[Straight][HighCard].count, 1020);
    const story::AnswerCount& tally = score.value().table.value().cells[StraightFlush][Flush];
    QCOMPARE(tally.count, 4);
    QCOMPARE(Judge::tryOn(code, tally.example)->comparison,
             (Comparison{tally.example, "straight-flush", "flush"}));
  }
};

KATASCOPE_TEST(PokerJudgeTest)

} // namespace katascope::poker::exhibit

#include "PokerJudgeTest.moc"
