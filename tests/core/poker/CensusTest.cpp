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

  /// Ranks the hands both ways, a batch at a time, and keeps the first on which the two differ.
  struct Referee {
    BatchRules rules;
    std::vector<Cards> waiting{};
    std::string disagreement{};

    void add(const Cards& hand) {
      waiting.push_back(hand);
      if (waiting.size() == batchSize) {
        settle();
      }
    }

    void settle() {
      HandBatch hands;
      for (int lane = 0; lane < std::ssize(waiting); ++lane) {
        hands.put(lane, masksOf(waiting[lane]));
      }
      StrengthBatch strengths;
      rankBatch(hands, {}, rules, strengths);
      for (int lane = 0; lane < std::ssize(waiting) && disagreement.empty(); ++lane) {
        if (strengths.at(lane) != strengthOf(waiting[lane], rules.aceLow)) {
          disagreement = textOf(waiting[lane]);
        }
      }
      waiting.clear();
    }
  };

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
    Referee referee{{.size = HandSize::Five}};
    auto visit = [&](const Cards& hand) {
      const Strength strength = strengthOf(hand);
      ++counts[indexOf(strength.category())];
      seen[strength.key()] = true;
      referee.add(hand);
    };
    forEachHand(5, deckSize, visit);
    referee.settle();
    QCOMPARE(counts, textbookFive);
    QCOMPARE(std::count(seen.begin(), seen.end(), true), 7462);
    QCOMPARE(referee.disagreement, "");
  }

  void theBatchRankerEqualsThePlainOneOnSevenCards() {
    for (const Instructions instructions : {Instructions::Portable, bestInstructions()}) {
      for (const AceLow aceLow : {AceLow::Yes, AceLow::No}) {
        Referee referee{{HandSize::Seven, aceLow, instructions}};
        Random random(7);
        for (int i = 0; i < 30'000; ++i) {
          referee.add(randomDeal(random, {.cards = 7}).cardsAt(0));
        }
        // A deck of five values is thick with the rare categories.
        auto visit = [&](const Cards& hand) { referee.add(hand); };
        forEachHand(7, 20, visit);
        referee.settle();
        QCOMPARE(referee.disagreement, "");
      }
    }
  }

  void countsTheTextbookNumbers() {
    QCOMPARE(takeCensus({.size = HandSize::Five})->counts, textbookFive);
    QCOMPARE(
        takeCensus({.size = HandSize::Seven})->counts,
        (Counts{23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584}));
  }

  void withoutTheLowAceItsStraightsFall() {
    const Census census = *takeCensus({.size = HandSize::Five, .aceLow = AceLow::No});
    QCOMPARE(census.countOf(Category::StraightFlush), 36U);
    QCOMPARE(census.countOf(Category::Straight), 9180U);
    QCOMPARE(census.hands(), 2598960U);
  }

  void stopsWhenCancelled() {
    int asked = 0;
    QVERIFY(!takeCensus({}, [&] { return ++asked == 3; }));
    QCOMPARE(asked, 3);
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
