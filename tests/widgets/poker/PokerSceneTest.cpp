
#include "app/katas/Kata.h"
#include "app/models/poker/SolvedPoker.h"
#include "core/poker/RandomDeal.h"
#include "core/poker/reader/Reader.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"
#include "widgets/kata/KataSlide.h"
#include "widgets/poker/Ladder.h"
#include "widgets/poker/table/CardPlaces.h"
#include "widgets/stage/Rects.h"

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

  /// The first hand from left to right, or those of its cards that have this look.
  static std::string posed(const char* line, Step step, bool CardPose::*look = nullptr) {
    const Trace trace(*readDeal(line), AceLow::Yes);
    const HandPose pose = poseOf(trace, 0, std::min(step, Step(trace.stepCount() - 1)));
    std::map<int, Card> byPlace;
    for (int i = 0; i < trace.handAt(0).cards.size(); ++i) {
      if (look == nullptr || pose.cards[i].*look) {
        byPlace[pose.cards[i].slot] = trace.handAt(0).cards[i];
      }
    }
    Cards cards;
    for (const auto& [slot, card] : byPlace) {
      cards.add(card);
    }
    return textOf(cards);
  }

  static PictureArea areaOf(const Deal& deal, QSize size) {
    const BuiltSlide built = slideOf("poker", textOf(deal));
    return dynamic_cast<const KataSlide&>(*built.slide)
        .layoutIn(QRect({}, size), Scale(size))
        .picture;
  }

  /// The largest share of any card that others cover. A copy may lie on the card that it copies.
  static double mostHidden(const std::vector<PlacedCard>& cards) {
    double most = 0;
    for (auto under = cards.begin(); under != cards.end(); ++under) {
      double hidden = 0;
      for (auto over = under + 1; over != cards.end(); ++over) {
        const QRectF common = over->isCopy && over->card == under->card
                                  ? QRectF()
                                  : over->covered() & under->covered();
        hidden += common.width() * common.height();
      }
      most = std::max(most, hidden / under->covered().width() / under->covered().height());
    }
    return most;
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
  void cardsAreSortedOnlyToCountThemAndToNameTheHand() {
    const char* line = "7h Ks 2d Qd Kd 7c 3s";
    const Step last(99);
    QCOMPARE(posed(line, Step(1)), line);
    for (Step step(2); step < Step(12); step = step.next()) {
      QCOMPARE(posed(line, step), "Ks Kd 7h 7c Qd 3s 2d");
    }
    QCOMPARE(posed(line, Trace::stepOf(Opening::FlushTested), &CardPose::marked), "Kd Qd 2d");
    QCOMPARE(posed(line, last, &CardPose::dimmed), "3s 2d");
    QCOMPARE(posed("Ah 2d 3c 4c 5d", last), "5d 4c 3c 2d Ah");
    QCOMPARE(posed("Ks Kd 7h 7c Qd | Kh Kc 7s 7d 9c", last, &CardPose::marked), "Qd");
  }

  void aRankedHandIsTheHeadlineAndItsGroupsAreNamed() {
    const BuiltSlide built = slideOf("poker", "Ks 7h Qd Kd 7c");
    const TextLog log = textOf(*built.slide, {built.range.last});
    QCOMPARE(std::ranges::max(log.entries, {}, &TextLog::Entry::size).text, "Two pair");
    QVERIFY(log.texts().join(' ').contains("pair pair kicker"));
    QVERIFY(textOf(*built.slide, {Step(7)}).texts().join(' ').contains("Lacks K K"));
  }

  void noCardIsEverMostlyHidden() {
    std::vector<Deal> deals;
    for (const Example& example : findKata("poker").value()->info.examples) {
      const auto solved =
          findKata("poker").value()->info.solve({shareText(example.text), example.options});
      deals.push_back(dynamic_cast<const SolvedPoker&>(**solved).trace().deal());
    }
    deals.push_back(*readDeal("2c 3d 5h 7s 9c Jd Ah"));
    Random random(3);
    for (int i = 0; i < 12; ++i) {
      const int board = random.below(6);
      deals.push_back(
          randomDeal(random, {1 + random.below(2), 1 + random.below(7 - board), board}));
    }
    for (const Deal& deal : deals) {
      const Trace trace(deal, AceLow::Yes);
      const TableLayout layout = TableLayout::of(deal, {0, 0, 950, 760}, Scale({1920, 1080}));
      for (Step step; step.index < trace.stepCount(); step = step.next()) {
        QCOMPARE(mostHidden(placeCards(trace, layout, {step})), 0);
        const bool moves = step.index == 1 || poseOf(trace, 0, step).order() !=
                                                  poseOf(trace, 0, step.previous()).order();
        for (int frame = 0; frame < 100; frame += moves ? 1 : 10) {
          QVERIFY2(mostHidden(placeCards(trace, layout, {step, frame / 100.0})) < 0.4,
                   textOf(deal).c_str());
        }
      }
    }
  }

  void cardsAtRestStayInTheirRow() {
    Random random(3);
    for (int i = 0; i < 300; ++i) {
      const int count = 1 + random.below(7);
      const Trace trace(
          randomDeal(random, {.cards = count, .category = allCategories[random.below(8)]}),
          AceLow::Yes);
      for (Step step(1); step.index < trace.stepCount(); step = step.next()) {
        const HandPose pose = poseOf(trace, 0, step);
        QVERIFY((count - 1) * cardPitch + pose.gapsBefore(count - 1) + 1 <= rowSpan(count) + 1e-9);
      }
    }
  }

  void seatsStayApartAndOnTheTable() {
    for (const QSize size : {QSize(752, 400), QSize(1024, 700), QSize(3840, 2160)}) {
      const Scale scale(size);
      for (const Deal& deal : awkwardDeals()) {
        const QRectF area = areaOf(deal, size).main;
        TableLayout table = TableLayout::of(deal, area, scale);
        for (const SeatPlace& seat : table.seats) {
          QRectF row = seat.firstCard;
          row.setWidth(row.width() * rowSpan(deal.cardsAt(0).size()));
          QVERIFY(inset(area, -0.01).contains(seat.frame) &&
                  inset(seat.frame, -0.01).contains(row));
          QVERIFY(!inset(row, 0.01).intersects(seat.heading));
          QVERIFY(!table.board || !inset(seat.frame, 0.01).intersects(table.board->frame));
          QCOMPARE(std::ranges::count_if(table.seats,
                                         [&](const SeatPlace& other) {
                                           return inset(other.frame, 0.01).intersects(seat.frame);
                                         }),
                   1);
        }
      }
    }
  }

  void theLadderIsOneLineInRankedOrder() {
    for (const QSize size : {QSize(510, 520), QSize(1440, 1080), QSize(1920, 1080)}) {
      const LadderLayout ladder(areaOf(dealOf(2, 5, 0), size).foot, Scale(size));
      for (int weaker = 0; weaker + 1 < categoryCount; ++weaker) {
        const QRectF stronger = ladder.rungOf(allCategories[weaker + 1]);
        QCOMPARE(stronger.top(), ladder.rungOf(allCategories[weaker]).top());
        QVERIFY(stronger.right() < ladder.rungOf(allCategories[weaker]).left());
      }
    }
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
    const QSize tall(1440, 1080);
    QVERIFY(textOf(*slideOf("poker", "As Kd").slide, {}, tall).shows("42.3%"));
    QVERIFY(
        textOf(*slideOf("poker", "As Kd Board: 2c 3c 4c 5c 6c").slide, {}, tall).shows("43.8%"));
    QVERIFY(
        textOf(*slideOf("poker", "As Ad").slide, {Step(13)}).shows("Pair: 42.3% of 5-card hands"));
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
