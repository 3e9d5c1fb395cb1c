#include "app/katas/Kata.h"
#include "app/models/talk/TalkModel.h"
#include "app/present/Presenter.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QMenuBar>
#include <QPlainTextEdit>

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

  void onlyTheFirstStartOffersTheTour() {
    {
      TestWindow window;
      click(window, "New here? Take the seven-minute tour");
      QTRY_VERIFY(window.talk().rowCount() > 0);
      QCOMPARE(showOf(window).show().talk().title, "Three katas in seven minutes");
      press(Qt::Key_Escape);
      window.close();
    }
    const TestWindow window({}, TestWindow::Start::FromSettings);
    QVERIFY(!window.menuBar()->cornerWidget());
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
