#include "core/poker/Shortfall.h"

#include "core/poker/RandomDeal.h"
#include "core/poker/reader/Reader.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::poker;

class ShortfallTest : public QObject {
  Q_OBJECT

  static std::string lackOf(const char* cards, Category category, AceLow aceLow = AceLow::Yes) {
    std::string words;
    const Trace trace(*readDeal(cards), aceLow);
    for (const auto& [rank, suit] : shortfallOf(trace.handAt(0), category, aceLow).lacking) {
      words.append(rank ? symbolOf(*rank) : "").append(suit ? symbolOf(*suit) : "").append(" ");
    }
    return words;
  }

private slots:
  void namesTheFewestCardsThatWouldDo() {
    QCOMPARE(lackOf("Ks Kd 7h 7c Qd", Category::FullHouse), "K ");
    QCOMPARE(lackOf("Ks Kd 7h 7c Qd", Category::FourOfAKind), "K K ");
    QCOMPARE(lackOf("Ks Kd 7h 7c Qd", Category::Flush), "♦ ♦ ♦ ");
    QCOMPARE(lackOf("9h Th Qh Kh Js", Category::StraightFlush), "J♥ ");
    QCOMPARE(lackOf("Ah 2d 3c 4c 9d", Category::Straight), "5 ");
    QCOMPARE(lackOf("Ah 2d 3c 4c 9d", Category::Straight, AceLow::No), "6 5 ");
  }

  void aHandLacksSomethingOfEveryRungThatItFails() {
    Random random(1);
    for (int i = 0; i < 500; ++i) {
      const Trace trace(randomDeal(random, {.cards = 1 + random.below(7)}), AceLow::Yes);
      const RankedHand& hand = trace.handAt(0);
      for (const Category category : allCategories) {
        const Shortfall shortfall = shortfallOf(hand, category, AceLow::Yes);
        if (category >= hand.strength.category()) {
          QCOMPARE(shortfall.lacking.empty(), category == hand.strength.category());
        }
        QVERIFY(shortfall.nearest.size() + std::ssize(shortfall.lacking) >=
                cardsThatCount(category));
      }
    }
  }
};

KATASCOPE_TEST(ShortfallTest)
#include "ShortfallTest.moc"
