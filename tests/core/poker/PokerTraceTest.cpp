#include "core/poker/Trace.h"
#include "core/poker/reader/Reader.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::poker;

class PokerTraceTest : public QObject {
  Q_OBJECT

  static std::vector<int> placesCompared(const char* line) {
    const Trace trace(readDeal(line).value(), AceLow::Yes);
    std::vector<int> places;
    for (Step step; step.index < trace.stepCount(); step = step.next()) {
      if (const auto* round = std::get_if<Round>(&trace.at(step)); round && round->place) {
        places.push_back(*round->place);
      }
    }
    return places;
  }

private slots:
  void goesDownTheLadderToTheWeakestHand() {
    const Trace trace(readDeal("2h 3h 9h Jh Kh | 7c 4s 7d Ac 7s").value(), AceLow::Yes);
    const Step flush = trace.stepOf(Category::Flush).value();
    QCOMPARE(std::get<Rung>(trace.at(flush)).fitting.first(), 0);
    QVERIFY(!trace.isNamed(0, flush.previous()) && trace.isNamed(0, flush) &&
            !trace.isNamed(1, flush));
    QCOMPARE(std::get<Rung>(trace.at(flush.next())).asked.first(), 1);
    QVERIFY(trace.stepOf(Category::ThreeOfAKind) && !trace.stepOf(Category::TwoPair));
    QCOMPARE(textOf(trace.handAt(1).grouped), "7c 7d 7s Ac 4s");
    QCOMPARE(textOf(trace.handAt(1).suited), "7c Ac");
    QCOMPARE(textOf(trace.handAt(0).run), "3h 2h");
    QCOMPARE(trace.leftAfter(flush).size(), 2);
    QCOMPARE(trace.leftAfter(Step(trace.stepCount() - 1)).size(), 1);
  }

  void theShowdownStopsAtTheCardThatDecides() {
    QCOMPARE(placesCompared("Ks Kd 7h 7c Qd | Kh Kc 7s 7d 9c"), (std::vector{0, 2, 4}));
    QCOMPARE(placesCompared("Ks Kd 8h 8c Qd | Kh Kc 7s 7d 9c"), (std::vector{0, 2}));
    QCOMPARE(placesCompared("Ks Kd | Kh Kc"), (std::vector{0}));
    QCOMPARE(placesCompared("Ks Kd | Ah Kc"), (std::vector<int>{}));
  }

  void hasNothingToRankWhenAllHaveFolded() {
    Deal deal = readDeal("As | Kd").value();
    deal.hands[0].folded = deal.hands[1].folded = true;
    const Trace trace(deal, AceLow::Yes);
    QCOMPARE(trace.stepCount(), 3);
    QVERIFY(trace.leftAfter(Step(2)).empty());
  }
};

KATASCOPE_TEST(PokerTraceTest)
#include "PokerTraceTest.moc"
