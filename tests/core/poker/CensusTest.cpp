#include "core/poker/Census.h"

#include "core/poker/RandomDeal.h"
#include "core/poker/Ranker.h"
#include "tests/support/Test.h"

#include <algorithm>

using namespace katascope;
using namespace katascope::poker;

class CensusTest : public QObject {
  Q_OBJECT

  using Counts = std::array<std::uint64_t, categoryCount>;
  static constexpr Counts textbookFive{1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40};

  template <typename Visit>
  static void forEachHand(int size, int deck, Visit& visit, const Cards& hand = {}) {
    if (size == 0) {
      visit(hand);
      return;
    }
    for (int index = 0; index < deck; ++index) {
      Cards more = hand;
      more.add(Card::at(index));
      forEachHand(size - 1, index, visit, more);
    }
  }

private slots:
  void everyFiveCardHandHasItsTextbookPlace() {
    Counts counts{};
    std::vector<bool> seen(Strength(Category::StraightFlush).key() * 2);
    auto visit = [&](const Cards& hand) {
      const Strength strength = strengthOf(hand);
      ++counts[indexOf(strength.category())];
      seen[strength.key()] = true;
    };
    forEachHand(5, deckSize, visit);
    QCOMPARE(counts, textbookFive);
    QCOMPARE(std::count(seen.begin(), seen.end(), true), 7462);
  }

  void countsTheTextbookNumbers() {
    QCOMPARE(takeCensus(HandSize::Five).counts, textbookFive);
    QCOMPARE(
        takeCensus(HandSize::Seven).counts,
        (Counts{23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584}));
  }

  void withoutTheLowAceItsStraightsFall() {
    Census oneByOne;
    auto visit = [&](const Cards& hand) {
      ++oneByOne.counts[indexOf(strengthOf(hand, AceLow::No).category())];
    };
    forEachHand(5, deckSize, visit);
    QCOMPARE(oneByOne.countOf(Category::StraightFlush), 36U);
    QCOMPARE(oneByOne.countOf(Category::Straight), 9180U);
    QCOMPARE(takeCensus(HandSize::Five, AceLow::No), oneByOne);
    QCOMPARE(takeCensus(HandSize::Seven, AceLow::No).hands(), 133'784'560U);
  }

  void aDealHasTheCensusOfItsLargestHand() {
    Random random(7);
    QCOMPARE(censusFor(Trace(randomDeal(random, {.cards = 7}), AceLow::No)),
             takeCensus(HandSize::Seven, AceLow::No));
    QCOMPARE(censusFor(Trace(randomDeal(random, {}), AceLow::Yes)).counts, textbookFive);
  }

  void printsItself() {
    const Census census{HandSize::Five, textbookFive};
    QVERIFY(jsonOf(census).starts_with(
        R"({"cards":5,"hands":2598960,"categories":{"high-card":1302540,)"));
    QVERIFY(QString::fromStdString(tableOf(census))
                .simplified()
                .contains("Straight flush 40 0.0015% 64,974"));
  }
};

KATASCOPE_TEST(CensusTest)
#include "CensusTest.moc"
