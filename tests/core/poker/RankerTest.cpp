#include "core/poker/Ranker.h"

#include "core/poker/RandomDeal.h"
#include "core/poker/reader/Reader.h"
#include "tests/support/Test.h"

#include <rapidcheck.h>

#include <algorithm>
#include <bit>

using namespace katascope;
using namespace katascope::poker;

class RankerTest : public QObject {
  Q_OBJECT

  static std::string ranked(std::string_view text, AceLow aceLow = AceLow::Yes) {
    const Cards hand = readHand(text).value();
    const Strength strength = strengthOf(hand, aceLow);
    return std::string(keyOf(strength.category())) + ": " + textOf(bestFive(hand, strength));
  }

  static Cards anyHand(int size) {
    Random random(*rc::gen::arbitrary<std::uint64_t>());
    // Left to chance, the high categories would hardly ever come up.
    const Category category = allCategories[random.below(categoryCount)];
    return randomDeal(random, {.cards = size, .category = category}).cardsAt(0);
  }

private slots:
  void findsTheCategoryAndTheBestFive() {
    QCOMPARE(ranked("4c"), "high-card: 4c");
    QCOMPARE(ranked("4c 5c 6c 7c"), "high-card: 7c 6c 5c 4c");
    QCOMPARE(ranked("5c 6d 5d"), "pair: 5c 5d 6d");
    QCOMPARE(ranked("2c 2d 9h 9s Kc Kd 3h"), "two-pair: Kc Kd 9h 9s 3h");
    QCOMPARE(ranked("4c 4d 9h 9s Kc Kd 3h"), "two-pair: Kc Kd 9h 9s 4c");
    QCOMPARE(ranked("5c 6d 5d 5s"), "three-of-a-kind: 5c 5d 5s 6d");
    QCOMPARE(ranked("2c 3d 4h 5s 6c 7d Ah"), "straight: 7d 6c 5s 4h 3d");
    QCOMPARE(ranked("9c Th Jh Qh Kh 2h 3h"), "flush: Kh Qh Jh Th 3h");
    QCOMPARE(ranked("3c 3d 3h 9s 9c 9d Ah"), "full-house: 9s 9c 9d 3c 3d");
    QCOMPARE(ranked("3c 3d 3h 3s 9c 9d Ah"), "four-of-a-kind: 3c 3d 3h 3s Ah");
    QCOMPARE(ranked("7c 2h 3h 4h 5h 6c 6h"), "straight-flush: 6h 5h 4h 3h 2h");
  }

  void playsTheAceLowOnlyIfAllowedAndNeverWraps() {
    QCOMPARE(ranked("Ah 2d 3c 4c 5d"), "straight: 5d 4c 3c 2d Ah");
    QCOMPARE(ranked("Ah 2d 3c 4c 5d", AceLow::No), "high-card: Ah 5d 4c 3c 2d");
    QCOMPARE(ranked("Ah 2h 3h 4h 5h", AceLow::No), "flush: Ah 5h 4h 3h 2h");
    QCOMPARE(ranked("Qs Kh Ac 2d 3s"), "high-card: Ac Kh Qs 3s 2d");
  }

  void aMissingKickerLosesToAnyCard() {
    QVERIFY(strengthOf(*readHand("As Ad")) < strengthOf(*readHand("Ah Ac 2d")));
  }

  void orderAndSuitNamesDoNotMatter() {
    QVERIFY(rc::check([] {
      const Cards hand = anyHand(*rc::gen::inRange(1, 8));
      Random random(*rc::gen::arbitrary<std::uint64_t>());
      std::array suits{Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades};
      random.shuffle(suits);
      std::vector<Card> changed;
      for (const Card card : hand) {
        changed.push_back({card.rank, suits[indexOf(card.suit)]});
      }
      random.shuffle(changed);
      RC_ASSERT(strengthOf(changed).key() == strengthOf(hand).key());
    }));
  }

  void sevenCardsAreAsStrongAsTheirBestSubset() {
    QVERIFY(rc::check([] {
      const Cards hand = anyHand(7);
      Strength best;
      for (unsigned chosen = 0; chosen < 128; ++chosen) {
        Cards subset;
        for (int i = 0; i < 7; ++i) {
          if (std::popcount(chosen) == 5 && ((chosen >> i) & 1U) != 0) {
            subset.add(hand[i]);
          }
        }
        best = std::max(best, strengthOf(subset));
      }
      RC_ASSERT(strengthOf(hand).key() == best.key());
      RC_ASSERT(strengthOf(bestFive(hand, best)).key() == best.key());
    }));
  }

  void theShowdownAgreesWithTheOrderOfStrengths() {
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
      const Deal deal =
          randomDeal(random, {.hands = 2 + random.below(22), .cards = 2, .board = random.below(6)});
      const Contest contest = judge(deal);
      Strength best;
      for (const int seat : deal.playing()) {
        best = std::max(best, contest.strengthAt(seat));
      }
      for (const int seat : deal.playing()) {
        QCOMPARE(contest.left().contains(seat), contest.strengthAt(seat) == best);
      }
    }
  }

  void dealsTheChosenCategoryFromOneDeck() {
    Random random(2);
    for (const Category category : allCategories) {
      const Deal deal =
          randomDeal(random, {.hands = 9, .cards = 2, .board = 5, .category = category});
      QCOMPARE(judge(deal).strengthAt(0).category(), category);
      LineParser parser;
      QVERIFY(parser.parse(textOf(deal)));
      QVERIFY(parser.warnings().empty());
      QCOMPARE(parser.deal(), deal);
    }
  }
};

KATASCOPE_TEST(RankerTest)
#include "RankerTest.moc"
