#include "widgets/poker/PokerScene.h"

#include "app/katas/Kata.h"
#include "core/poker/RandomDeal.h"
#include "core/poker/reader/Reader.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"
#include "widgets/kata/KataSlide.h"
#include "widgets/poker/Poses.h"
#include "widgets/poker/TableLayout.h"

using namespace katascope;
using namespace katascope::poker;
using namespace katascope::test;

class PokerSceneTest : public QObject {
  Q_OBJECT

  static Deal dealOf(int hands, int cards, int board) {
    Random random(hands);
    return randomDeal(random, {hands, cards, board});
  }

  static std::vector<Deal> awkwardDeals() {
    return {dealOf(1, 2, 0), dealOf(1, 7, 0), dealOf(9, 2, 5), dealOf(23, 2, 5),
            *readDeal("Bartholomew the Second: Qs Qd Qh 7c 7d | Qc 7h 7s 2c 2d 3c 3d")};
  }

  /// The cards of the first hand that have this look, from left to right.
  static std::string posed(const char* line, Step step, double CardPose::*look) {
    const Trace trace(*readDeal(line), AceLow::Yes);
    const HandPose pose = poseOf(trace, 0, std::min(step, Step(trace.stepCount() - 1)));
    std::map<double, Card> byPlace;
    for (int i = 0; i < trace.handAt(0).cards.size(); ++i) {
      if (pose[i].*look > 0) {
        byPlace[pose[i].x] = trace.handAt(0).cards[i];
      }
    }
    Cards cards;
    for (const auto& [x, card] : byPlace) {
      cards.add(card);
    }
    return textOf(cards);
  }

  static TextLog compared(const Comparison& comparison, QSize size = {900, 400},
                          QSize slide = {1920, 1080}, const Options& options = {}) {
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    TextLog log;
    Canvas canvas(painter, allThemes().front(), Scale(slide), &log);
    const Kata& poker = *findKata("poker").value();
    poker.comparison(comparison, completeOptions(poker.info.options, options).value())
        ->paint(canvas, image.rect(), {});
    return log;
  }

private slots:
  void cardsSlideIntoGroupsAndThoseThatCountRise() {
    const char* line = "7h Ks 2d Qd Kd 7c 3s";
    const Step last(99);
    QCOMPARE(posed(line, Step(0), &CardPose::faceUp), "");
    QCOMPARE(posed(line, Step(1), &CardPose::faceUp), line);
    QCOMPARE(posed(line, Step(2), &CardPose::faceUp), "Ks Kd 7h 7c Qd 3s 2d");
    QCOMPARE(posed(line, Trace::stepOf(Opening::FlushTested), &CardPose::marked), "2d Qd Kd");
    QCOMPARE(posed(line, last, &CardPose::raised), "Ks Kd 7h 7c");
    QCOMPARE(posed(line, last, &CardPose::dimmed), "3s 2d");
    QCOMPARE(posed("Ah 2d 3c 4c 5d", last, &CardPose::raised), "5d 4c 3c 2d Ah");
    QCOMPARE(posed("Ks Kd 7h 7c Qd | Kh Kc 7s 7d 9c", last, &CardPose::marked), "Qd");
  }

  void cardsAtRestStayApartAndInTheirRow() {
    Random random(3);
    for (int i = 0; i < 300; ++i) {
      const int count = 1 + random.below(7);
      const Trace trace(
          randomDeal(random, {.cards = count, .category = allCategories[random.below(8)]}),
          AceLow::Yes);
      for (Step step(1); step.index < trace.stepCount(); step = step.next()) {
        HandPose pose = poseOf(trace, 0, step);
        std::ranges::sort(std::span(pose).first(count), {}, &CardPose::x);
        QVERIFY(pose[count - 1].x + 1 <= rowSpan(count) + 1e-9);
        for (int card = 1; card < count; ++card) {
          QVERIFY(pose[card].x - pose[card - 1].x > 1);
        }
      }
    }
  }

  void seatsStayApartAndOnTheTable() {
    for (const QSizeF size : {QSizeF(752, 400), QSizeF(1024, 700), QSizeF(3840, 2160)}) {
      const Scale scale(size);
      for (const Deal& deal : awkwardDeals()) {
        const auto [area, ladder] =
            PokerLayout::of(deal, KataSlideLayout({{}, size}, scale, {}).picture, scale);
        QVERIFY(!area.intersects(ladder.heading | ladder.rungOf(Category::StraightFlush) |
                                 ladder.rungOf(Category::HighCard)));
        TableLayout table = TableLayout::of(deal, area, scale);
        if (table.board) {
          table.seats.push_back(*table.board);
        }
        for (const SeatPlace& seat : table.seats) {
          QRectF row = seat.firstCard;
          row.setWidth(row.width() * rowSpan(deal.cardsAt(0).size()));
          QVERIFY(area.contains(seat.frame) && seat.frame.contains(row));
          QVERIFY(!row.intersects(seat.heading) && !row.intersects(seat.note));
          QCOMPARE(std::ranges::count_if(
                       table.seats,
                       [&](const SeatPlace& other) { return other.frame.intersects(seat.frame); }),
                   1);
        }
      }
    }
  }

  void theLadderGoesUnderTheCardsWhenThatMakesThemLarger() {
    const auto isStrip = [](QSizeF picture) {
      return PokerLayout::of(dealOf(2, 5, 0), {{}, picture}, Scale({1920, 1080})).ladder.isStrip();
    };
    QVERIFY(isStrip({1090, 900}));
    QVERIFY(!isStrip({1830, 900}));
  }

  void noTextOverlapsOrIsCutOff() {
    for (const Deal& deal : awkwardDeals()) {
      const BuiltSlide built = slideOf("poker", textOf(deal));
      for (const Step step : {Step(2), Step(3), Step(5), built.range.last}) {
        QCOMPARE(layoutFaults(*built.slide, step), QStringList());
      }
    }
  }

  void theLadderShowsTheSharesOfTheHandsSize() {
    QVERIFY(textOf(*slideOf("poker", "As Kd").slide, {}).shows("42.3%"));
    QVERIFY(textOf(*slideOf("poker", "As Kd Board: 2c 3c 4c 5c 6c").slide, {}).shows("43.8%"));
  }

  void everyCardOfEveryDeckLooksDifferent() {
    for (const Deck deck : {Deck::Classic, Deck::FourColour, Deck::Projector}) {
      QList<QImage> seen{cardImage({deck}, {}, {40, 60})};
      for (const Card card : fullDeck()) {
        const QImage image = cardImage({deck}, card, {40, 60});
        QVERIFY(!seen.contains(image));
        seen << image;
      }
    }
  }

  void usesTheArtOnlyIfItIsInstalled() {
    const auto ace = [](Deck deck) {
      return cardImage({deck}, Card{Rank::Ace, Suit::Spades}, {60, 90});
    };
    for (const Deck deck : {Deck::Classic, Deck::FourColour}) {
      for (const Card card : fullDeck()) {
        QVERIFY2(cardImage({deck}, card, {60, 90}) != cardImage({deck, true}, card, {60, 90}),
                 "The art of gnome-cards-data was not found");
      }
    }
    QCOMPARE(ace(Deck::Classic).cacheKey(), ace(Deck::Classic).cacheKey());
  }

  void aComparisonShowsBothAnswersWhateverTheyAre() {
    const TextLog wrong = compared({"5c 6d 5d 7h 6s", "two-pair", "pair"});
    QVERIFY(wrong.shows("Two pair, sixes and fives") && wrong.texts().contains("Pair"));
    QVERIFY(compared({"Ah 2d 3c 4c 5d", "high-card", "straight"}, {900, 400}, {1920, 1080},
                     {{"ace-low", "no"}})
                .shows("High card, ace"));
    QVERIFY(compared({"no cards", "Tie", ""}).shows("Nothing"));
    for (const char* input : {"4c", "9c Th Jh Qh Kh 2h 3h", "Qs Qd Qh 7c 7d 2c 3h 4s 8c Ah"}) {
      const Comparison comparison{input, "Black", std::string(5000, 'x') + "\n\xFF"};
      for (const auto& [size, slide] :
           {std::pair{QSize(900, 400), QSize(1920, 1080)}, {QSize(330, 190), QSize(752, 520)}}) {
        const TextLog log = compared(comparison, size, slide);
        QCOMPARE(log.cutOff(size) + log.overlaps(), QStringList());
      }
    }
  }
};

KATASCOPE_TEST(PokerSceneTest)
#include "PokerSceneTest.moc"
