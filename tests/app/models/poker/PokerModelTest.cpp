#include "app/models/poker/PokerModel.h"

#include "core/poker/RandomDeal.h"
#include "core/poker/reader/Reader.h"
#include "tests/support/Test.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace katascope;
using namespace katascope::poker;

class PokerModelTest : public QObject {
  Q_OBJECT

  static Card card(const char* text) { return (*readHand(text))[0]; }

  static QString captionsOf(const std::string& text, const Options& options = {}) {
    const SolvedInputPtr solvedInput =
        PokerModel::declaration().solve({shareText(text), options}).value();
    QString captions;
    for (Step step; step.index < solvedInput->stepCount(); step = step.next()) {
      captions += QString::fromStdString(solvedInput->explain(step).caption) + '\n';
    }
    return captions;
  }

  static QString resultAt(PokerModel& model, int row) {
    return model.deals().index(row, DealListModel::ResultColumn).data().toString();
  }

private slots:
  void captionsGiveTheCause() {
    const QString captions = captionsOf("Ks Kd 7h 7c Qd | Kh Kc 7s 7d 9c");
    QVERIFY(captions.contains("Count by value: two kings and two sevens"));
    QVERIFY(captions.contains("No flush."));
    QVERIFY(captions.contains("The kickers: queen beats nine, for Black."));
    QVERIFY(captionsOf("Ah 2d 3c 4c 5d").contains("The ace counts low"));
    QVERIFY(captionsOf("Ah 2d 3c 4c 5d", {{"ace-low", "no"}}).contains("may not count low"));
    QVERIFY(captionsOf("As Kd\n2c 3c", {{"style", "holdem"}}).contains("nobody wins"));
    QVERIFY(captionsOf("%2: As | %1: Kd").contains("%2 wins with high card, ace."));
  }

  void everyStepOfAnyDealHasWordsAndARealLine() {
    Random random(5);
    for (int i = 0; i < 300; ++i) {
      const Deal deal = randomDeal(random, {.hands = 1 + random.below(12),
                                            .cards = 1 + random.below(2),
                                            .board = random.below(6),
                                            .category = allCategories[random.below(7)]});
      const SolvedInputPtr solvedInput = SolvedPoker::read({shareText(textOf(deal))}).value();
      for (Step step; step.index < solvedInput->stepCount(); step = step.next()) {
        const Explanation said = solvedInput->explain(step);
        QVERIFY2(said.caption.size() > 6 && said.caption.size() < 190 &&
                     said.caption.find('%') == std::string::npos,
                 said.caption.c_str());
        QVERIFY(!said.variables.empty() && said.code.at(0).listing->lineOf(said.code[0].mark));
      }
    }
  }

  void listsAndTalliesManyDealsWithTheBadLinesAmongThem() {
    PokerModel model;
    const QAbstractItemModelTester tester(&model.deals());
    model.setText("\uFEFFMonday\nAs | Kd\n\nAs Zx\n2c | 3c 3d\n4c | 5c\nAs | Ad");
    QCOMPARE(model.deals().rowCount(), 5);
    QCOMPARE(model.deals().index(1, DealListModel::LineColumn).data(), "4");
    QVERIFY(resultAt(model, 1).contains("\"Zx\" is not a card"));
    QCOMPARE(resultAt(model, 2), "White, pair");
    QCOMPARE(model.deals().tally().simplified(), "White: 2 · Black: 1 · Tie: 1 · Bad lines: 1");

    QSignalSpy shown(&model, &PokerModel::rowShown);
    model.openRow(1);
    QCOMPARE(shown.count(), 0);
    model.openRow(2);
    QCOMPARE(shown.takeFirst().at(0), 2);
    QCOMPARE(*model.solvedInput()->partText(), "2c | 3c 3d");
    model.setOption("deck", "projector");
    QCOMPARE(shown.takeFirst().at(0), 2);
  }

  void keepsOnlyTheFirstThousandComplaints() {
    std::string text = "As\n";
    for (int line = 0; line < 1500; ++line) {
      text += "Zx\n";
    }
    PokerModel model;
    model.setText(text);
    QCOMPARE(model.solvedInput()->reading().errors.back().message,
             "500 more bad lines are not described.");
    QVERIFY(resultAt(model, 1500).contains("Zx"));
  }

  void pickingChangesOnlyTheDealOnShow() {
    PokerModel model;
    model.setText("AS vs KD\n2c | 3c\nQH vs JH");
    model.openRow(1);
    model.toggleCard(card("2d"), {0});
    model.toggleCard(card("9h"), {});
    model.toggleCard(card("3c"), {0});
    QCOMPARE(*model.input().text, "AS vs KD\n2c 2d | Board: 9h\nQH vs JH");
    model.undo();
    QCOMPARE(*model.input().text, "AS vs KD\n2c 2d | 3c | Board: 9h\nQH vs JH");
  }

  void pickingStartsFromNothingAndRefusesAnEighthCard() {
    PokerModel model;
    QSignalSpy refusals(&model, &PokerModel::pickRefused);
    model.setText("As Kd");
    model.clearDeal();
    for (int index = 0; index < 8; ++index) {
      model.toggleCard(Card::at(index), {0});
    }
    model.toggleCard(card("As"), {});
    QCOMPARE(*model.input().text, "2c 2d 2h 2s 3c 3d 3h");
    QCOMPARE(refusals.count(), 2);
  }

  void aRandomDealKeepsThePlayersAndHasTheCategory() {
    PokerModel model;
    model.setText("Ann: As Kd Bob: 2c 3c");
    model.dealAtRandom(Category::FullHouse);
    const Deal deal = readDeal(*model.input().text).value();
    QCOMPARE(deal.hands.at(1).name, "Bob");
    QCOMPARE(judge(deal).strengthAt(0).category(), Category::FullHouse);
    model.setOption("style", "holdem");
    model.dealAtRandom({});
    QVERIFY(model.solvedInput()->answer().find("(winner)") != std::string::npos);
  }
};

KATASCOPE_TEST(PokerModelTest)
#include "PokerModelTest.moc"
