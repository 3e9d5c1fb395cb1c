#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/poker/PokerWidget.h"
#include "widgets/poker/controls/CardPicker.h"

#include <QPlainTextEdit>
#include <QTableView>

using namespace katascope;
using namespace katascope::poker;
using namespace katascope::test;

class PokerWindowTest : public QObject {
  Q_OBJECT

  static void pick(const QWidget& window, Card card) {
    auto& picker = control<CardPicker>(window);
    QTest::mouseClick(&picker, Qt::LeftButton, {}, picker.rectOf(card).center().toPoint());
  }

  static QString typed(const QWidget& window) {
    return control<QPlainTextEdit>(window, "Cards").toPlainText();
  }

private slots:
  void namesAHandOnlyWhenTheLadderReachesIt() {
    TestWindow window("Poker Hands");
    window.enter("5c 6d 5d 5h 6s | As Kd");
    auto& table = control<PokerWidget>(window);
    QTest::mouseClick(&table, Qt::LeftButton, {},
                      table.rungRect(Category::FourOfAKind).center().toPoint());
    QVERIFY(window.stage().caption().startsWith("No four of a kind"));
    QVERIFY(!window.shown().texts().contains("Full house") && window.shown().shows("Lacks"));
    press(Qt::Key_Right);
    QVERIFY(window.shown().texts().contains("Full house"));
    QVERIFY(!window.shown().texts().contains("wins"));
    press(Qt::Key_End);
    QVERIFY(window.shown().texts().contains("wins"));
    QTRY_VERIFY(window.shown().shows("0.14%"));
  }

  void keepsThePictureWhenACardIsMistyped() {
    TestWindow window("Poker Hands");
    window.enter("As Ad 11h");
    QVERIFY(labelsOf(window).contains("\"11h\" is not a card"));
    QVERIFY(window.stage().isOutOfDate());
  }

  void buildsADealInThePicker() {
    TestWindow window("Poker Hands");
    click(window, "Pick cards");
    click(window, "Clear");
    pick(window, {Rank::Ace, Suit::Spades});
    pick(window, {Rank::Two, Suit::Clubs});
    choose(window, "Add cards to", "New hand");
    pick(window, {Rank::King, Suit::Hearts});
    pick(window, {Rank::King, Suit::Diamonds});
    choose(window, "Add cards to", "Board");
    pick(window, {Rank::Ace, Suit::Clubs});
    pick(window, {Rank::Two, Suit::Clubs});
    QCOMPARE(typed(window), "As | Kh Kd | Board: Ac");
    QVERIFY(window.shown().shows("Black wins with a pair of aces"));
    QVERIFY(control<CardPicker>(window).isDealt({Rank::Ace, Suit::Clubs}));
  }

  void pickCardsStaysUnderThePointerAndWithinTheWindow() {
    TestWindow window("Poker Hands");
    const auto place = [&] { return control(window, "Pick cards").mapTo(&window, QPoint()); };
    const QPoint before = place();
    click(window, "Pick cards");
    press(Qt::Key_F4);
    QCoreApplication::processEvents();
    QCOMPARE(place(), before);
    QCOMPARE(window.size(), QSize(1024, 700));
  }

  void picksByKeyboard() {
    TestWindow window("Poker Hands");
    window.enter("As");
    click(window, "Pick cards");
    control<CardPicker>(window).setFocus(Qt::TabFocusReason);
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Down, Qt::Key_Return}) {
      press(key);
    }
    QCOMPARE(typed(window), "As 3s 3d");
  }

  void dealsAChosenCategoryAndUndoesIt() {
    TestWindow window("Poker Hands");
    window.enter("As Kd");
    choose(window, "Category to deal", "Four of a kind");
    const QString first = typed(window);
    click(window, "Deal");
    press(Qt::CTRL | Qt::Key_D);
    press(Qt::Key_End);
    QVERIFY(window.stage().caption().startsWith("Four of a kind,"));
    press(Qt::CTRL | Qt::Key_Z);
    press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(typed(window), first);
  }

  void opensADealFromTheList() {
    TestWindow window("Poker Hands");
    QVERIFY(!window.findChild<QTableView*>()->isVisible());
    window.enter("As | Kd\nAs Zx\n2c | 3c 3d\n9c 9d | 4c");
    QVERIFY(labelsOf(window).simplified().contains("Black: 2 · White: 1 · Bad lines: 1"));
    auto& list = control<QTableView>(window, "Deals");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(2, 1)).center());
    window.playback().last();
    QVERIFY(window.shown().shows("White wins with a pair of threes"));
    press(Qt::Key_Down);
    window.playback().last();
    QVERIFY(window.shown().shows("Black wins with a pair of nines"));
  }

  void changesTheDeckInPlace() {
    TestWindow window("Poker Hands");
    press(Qt::Key_End);
    QTRY_VERIFY(window.shown().shows("4.8%"));
    const Step last = window.playback().step();
    const QImage classic = window.stage().grab().toImage();
    chooseFromButton(window, "Options", {"Deck", "Four-colour"});
    QCOMPARE(window.playback().step(), last);
    QVERIFY(window.stage().grab().toImage() != classic);
  }
};

KATASCOPE_TEST(PokerWindowTest)
#include "PokerWindowTest.moc"
