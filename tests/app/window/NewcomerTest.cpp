#include "app/katas/Kata.h"
#include "app/models/talk/TalkModel.h"
#include "app/present/Presenter.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QLabel>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTextBrowser>

using namespace katascope;
using namespace katascope::test;

class NewcomerTest : public QObject {
  Q_OBJECT

private slots:
  void everyKataGivesItsRulesAnExampleAndThingsToTry() {
    for (const Kata& kata : allKatas()) {
      const TestWindow window(kata.info.title);
      const KataGuide& guide = kata.info.guide;
      for (const QString& words : {guide.rules.at(0), guide.example, guide.thingsToTry.at(0)}) {
        QVERIFY(!words.isEmpty() && labelsOf(window).contains(words));
      }
    }
  }

  void theTaskComesFirstAndNothingPlaysYet() {
    const TestWindow window("Poker Hands");
    const auto topOf = [&](const QWidget& widget) { return widget.mapTo(&window, QPoint()).y(); };
    const auto labels = window.pages().page()->findChildren<QLabel*>();
    const QLabel* task =
        *std::ranges::find(labels, allKatas().back().info.guide.task, &QLabel::text);
    QVERIFY(topOf(*task) < topOf(control(window, "Cards")));
    QVERIFY(!window.playback().isPlaying());
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, control<QAbstractButton>(window, "Present"));
    press(Qt::CTRL | Qt::Key_T);
    QTRY_VERIFY(window.talk().rowCount() == 1 &&
                control<QAbstractButton>(window, "Present").isEnabled());
  }

  void theFirstStartOffersThreeWaysInAndATourThatEndsThere() {
    for (const QString& way : QStringList{"Watch a kata", "Try it yourself", "Give a talk"}) {
      QSettings().clear();
      TestWindow window;
      window.welcomeNewcomer();
      QCoreApplication::processEvents();
      click(window, "Take the tour");
      QCOMPARE(showOf(window).show().talk().title, "Three katas in seven minutes");
      press(Qt::Key_Escape);
      openWindow(window);
      QCOMPARE(window.talk().rowCount(), 0);
      click(window, way);
      QTRY_VERIFY(window.pages().isVisible());
      QCOMPARE(window.pages().mode(), way == "Try it yourself" ? 2 : 0);
      QCOMPARE(window.talk().rowCount() > 0, way == "Give a talk");
      window.close();
    }
    TestWindow window({}, TestWindow::Start::FromSettings);
    window.welcomeNewcomer();
    QVERIFY(window.pages().isVisible());
  }

  void helpOpensTheManual() {
    const TestWindow window;
    chooseFromMenu(window, {"Help", "Manual"});
    auto& page = control<QTextBrowser>(window, "Page");
    QVERIFY(page.toPlainText().contains("three coding katas"));
    emit page.anchorClicked(QUrl("docs/practising.md#practise"));
    QVERIFY(page.toPlainText().contains("Copy as a test"));
    QVERIFY(page.verticalScrollBar()->value() > 0);
    QVERIFY(!page.document()
                 ->resource(QTextDocument::ImageResource, QUrl("pictures/ask.png"))
                 .isNull());
  }

  void tabLandsOnTheChosenSegment() {
    const TestWindow window("Snail");
    for (int presses = 0; presses < 40; ++presses) {
      press(Qt::Key_Tab);
      const auto* button = qobject_cast<QAbstractButton*>(window.focusWidget());
      QVERIFY(button == nullptr || button->group() == nullptr || button->isChecked());
    }
  }

  void anOpenMenuKeepsTheArrowKeys() {
    TestWindow window("Diamond");
    press(Qt::Key_Home);
    press(Qt::ALT | Qt::Key_F);
    QTest::keyClick(window.windowHandle(), Qt::Key_Right);
    QCOMPARE(window.playback().step(), Step(0));
    QCOMPARE(window.menuBar()->activeAction()->text(), "&Edit");
    press(Qt::Key_Escape);
  }

  void aRectangleIsRefusedWithNoFlagAndNoCellBlamed() {
    TestWindow window("Snail");
    window.enter("1 2 3");
    QVERIFY(labelsOf(window).contains("asks for a square") &&
            !labelsOf(window).contains("--shape"));
    QVERIFY(control<QPlainTextEdit>(window, "Grid").extraSelections().isEmpty());
  }

  void outOfDateTakesTheCaptionsPlace() {
    TestWindow window("Diamond");
    window.enter("7");
    const auto& entries = window.shown().entries;
    QVERIFY(entries.back().text.startsWith("Out of date"));
    const QSize size = window.stage().size();
    QVERIFY(SlideBands(QRect({}, size), Scale(size)).caption.contains(entries.back().bounds));
  }
};

KATASCOPE_TEST(NewcomerTest)
#include "NewcomerTest.moc"
