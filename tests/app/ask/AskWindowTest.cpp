#include "app/window/ask/AskPanel.h"
#include "app/window/explore/ExplorePage.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/ask/AskView.h"

using namespace katascope;
using namespace katascope::test;

namespace {

class AskWindow : public TestWindow {
public:
  AskWindow(const QString& kata, const QString& input) : TestWindow(kata) {
    input.isEmpty() ? click(*this, "Story") : enter(input);
    click(*this, "Ask me");
  }

  AskView& view() const { return control<AskView>(*this); }

  /// Plays on to the next place where it waits, and gives the words there.
  QString words() const {
    if (!QTest::qWaitFor([this] { return view().slide() != nullptr; })) {
      throw std::runtime_error("No question came");
    }
    for (Playback& own = control<AskPanel>(*this).quiz().playback(); own.isMoving();) {
      own.advance(std::chrono::milliseconds(100));
    }
    view().repaint();
    return view().caption();
  }

  void clickText(const QString& text) const {
    words();
    for (const auto& entry : view().paintedText().entries) {
      if (entry.text == text) {
        QTest::mouseClick(&view(), Qt::LeftButton, {}, entry.bounds.center().toPoint());
        return;
      }
    }
    throw std::runtime_error("The stage does not show " + text.toStdString());
  }
};

} // namespace

class AskWindowTest : public QObject {
  Q_OBJECT

private slots:
  void theDiamondAsksForEachRowAndEndsWithTheCountAndAFreshInput() {
    const AskWindow window("Diamond", "B");
    QCOMPARE(window.words(), "Row 1 of 3: which letter, and how many spaces before and inside?");
    QVERIFY(!window.view().paintedText().texts().contains("A"));
    type("a\t1\tnone\n");
    QVERIFY(window.words().startsWith("Row 2 of 3"));
    QVERIFY(!window.view().paintedText().texts().contains("B"));
    type("b\t0\t99\n");
    QVERIFY(labelsOf(window).contains("Inner gap: choose one from the list."));
    type("2\n");
    QVERIFY(window.words().startsWith("You said B with outer gap 0 and inner gap 2. It is B with "
                                      "outer gap 0 and inner gap 1. The inner gap is the rest"));
    QCOMPARE(window.view().paintedText().texts().count("B"), 4);
    press(Qt::Key_Return);
    QVERIFY(window.words().startsWith("Row 3 of 3"));
    type("a\t1\t0\n");
    QCOMPARE(window.words(), "2 of 3 right");

    click(window, "A fresh input");
    QVERIFY(window.words().startsWith("Row 1 of "));
    press(Qt::Key_Escape);
    const KataModel& model = control<ExplorePage>(window).model();
    QVERIFY(window.stage().isVisible() && *model.input().text != "B");
    press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(*model.input().text, "B");
  }

  void theSnailAsksForTheNextCellByClickOrArrow() {
    const AskWindow window("Snail", "[[11,12,13],[14,15,16],[17,18,19]]");
    QCOMPARE(window.words(), "Which cell comes after 12?");
    window.clickText("13");
    QCOMPARE(window.words(), "Which cell comes after 13?");
    press(Qt::Key_Right);
    QVERIFY(window.words().startsWith("You said over the edge."));
    click(window, "Continue");
    QCOMPARE(window.words(), "Which cell comes after 19?");
    press(Qt::Key_Left);
    QCOMPARE(window.words(), "Which cell comes after 17?");
    window.clickText("11");
    QVERIFY(window.words().startsWith("You said 11. That cell is taken already."));
    click(window, "Stop");
    QCOMPARE(window.words(), "2 of 4 right");
    click(window, "Done");
    QVERIFY(window.stage().hasFocus());
  }

  void aMillionCellsAreAFewQuestions() {
    const AskWindow window("Snail", "count 1000");
    QCOMPARE(window.words(), "Which cell comes after 999?");
    QVERIFY(labelsOf(window).contains("0 right, 20 to go"));
    press(Qt::Key_Right);
    QCOMPARE(window.words(), "Which cell comes after 1000?");
  }

  void pokerAsksForTheCategoriesTheWinnerAndTheCard_data() {
    QTest::addColumn<QStringList>("answers");
    QTest::addColumn<QString>("opening");
    QTest::addColumn<QString>("count");
    QTest::newRow("rightly") << QStringList{"Two pair", "Two pair", "Ann", "Queen"} << "Right. "
                             << "4 of 4 right";
    QTest::newRow("wrongly") << QStringList{"Pair", "Full house", "Bob", "King"} << "You said "
                             << "0 of 4 right";
  }

  void pokerAsksForTheCategoriesTheWinnerAndTheCard() {
    QFETCH(QStringList, answers);
    QFETCH(QString, opening);
    QFETCH(QString, count);
    const AskWindow window("Poker Hands", "Ann: Ks 7h Qd Kd 7c Bob: 7s Kh 9c 7d Kc");
    for (const char* question : {"What does Ann have?", "What does Bob have?", "Who wins?",
                                 "Which card decides it for Ann, if any?"}) {
      QCOMPARE(window.words(), QString::fromUtf8(question));
      click(window, answers.takeFirst());
      QVERIFY2(window.words().startsWith(opening), qPrintable(window.words()));
      press(Qt::Key_Space);
    }
    QCOMPARE(window.words(), count);
  }

  void aRungOfTheLadderAndADigitAnswerToo() {
    const AskWindow window("Poker Hands", "5c 6d 5d 5h 6s | 2c 2d 9h Js Kd");
    window.clickText("Flush");
    QVERIFY(window.words().startsWith("You said a flush. It is a full house"));
    press(Qt::Key_Return);
    window.words();
    press(Qt::Key_8);
    QVERIFY(window.words().startsWith("Right. It is a pair"));
  }

  void aStoryAsksWhetherTheTestWillPass() {
    const AskWindow window("Diamond", {});
    QVERIFY(window.words().startsWith("Will the new test"));
    const QStringList veiled = window.view().paintedText().texts();
    QVERIFY(veiled.contains("Chapter 1") && !veiled.contains("Red"));
    click(window, "Pass");
    QVERIFY(window.words().startsWith("You said it passes. It fails"));
    QVERIFY(window.view().paintedText().texts().contains("Red"));
    press(Qt::Key_Return);
    QVERIFY(window.words().endsWith("pass now?"));
    press(Qt::Key_1);
    QVERIFY(window.words().startsWith("Right. It passes"));
    press(Qt::Key_Escape);
    QCOMPARE(window.words(), "1 of 2 right");

    click(window, "Another story");
    QVERIFY(window.words().startsWith("Will the new test"));
    press(Qt::Key_F3);
    QVERIFY(std::get<StorySpec>(window.pages().page()->stagedSlide().value().content).story !=
            "diamond");
    QVERIFY(window.stage().isVisible());
  }

  void aDigitNamesTheWinnerOfManyHands() {
    const AskWindow window("Poker Hands", "2c 3d|4h 4s|Ah Kd|9c 9d|Th Jh|5c 6c|Qs Qd|7h 2d|8s 8d");
    for (int hand = 0; hand < 3; ++hand) {
      window.words();
      type("1\n");
    }
    QCOMPARE(window.words(), "Who wins?");
    type("7\n");
    QCOMPARE(window.words(),
             "Right. Hand 7 wins. The best hands share a category, so a card decides.");
  }

  void inputThatIsRefusedIsNotAskedAbout() {
    const AskWindow window("Snail", "[[1,2,3]]");
    QVERIFY(window.stage().isVisible() && labelsOf(window).contains("Mend the input"));
  }

  void theEmptyGridHasNothingToAsk() {
    const AskWindow window("Snail", "[[]]");
    QCOMPARE(window.words(), "There is nothing to ask here");
  }

  void aQuizWithNothingToAskMayFollowOneThatWasLeft() {
    AskWindow window("Snail", "count 4");
    QVERIFY(window.words().endsWith('?'));
    press(Qt::Key_Escape);
    window.enter("[[]]");
    press(Qt::Key_F3);
    QTRY_COMPARE(window.words(), "There is nothing to ask here");
  }
};

KATASCOPE_TEST(AskWindowTest)
#include "AskWindowTest.moc"
