#include "app/present/Rehearsal.h"

#include "tests/support/Talks.h"
#include "tests/support/Test.h"

#include <QKeyEvent>
#include <QSignalSpy>

using namespace katascope;
using namespace katascope::test;

class RehearsalTest : public QObject {
  Q_OBJECT

  static QStringList summariesOf(Rehearsal& rehearsal) {
    QStringList summaries;
    const QObject listener;
    connect(&rehearsal, &Rehearsal::slideChecked, &listener,
            [&](const SlideReport& report) { summaries << report.summary(); });
    return QSignalSpy(&rehearsal, &Rehearsal::finished).wait(60'000) ? summaries : QStringList();
  }

  /// Loses every PageUp on its way to the presenter.
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    return event->type() == QEvent::KeyPress &&
           dynamic_cast<QKeyEvent&>(*event).key() == Qt::Key_PageUp;
  }

private slots:
  void passesASoundTalk() {
    Rehearsal rehearsal(talkOf(sampleSlides()), {960, 540});
    QCOMPARE(summariesOf(rehearsal),
             (QStringList{"1 step", "5 steps", "3 steps; the answer is as expected", "2 steps"}));
    QCOMPARE(rehearsal.failures(), 0);
  }

  void findsEachKindOfFaultAndGoesOn() {
    Rehearsal rehearsal(
        talkOf("{'kata': 'snail', 'input': 'count 2', 'expect': '1 2 3 4'},"
               "{'text': '" +
               QByteArray("- item\\n").repeated(40) +
               "'},"
               "{'title': ''}, {'kata': 'diamond', 'input': '7'}, {'title': 'Fine'}"),
        {960, 540});
    const QStringList summaries = summariesOf(rehearsal);
    QCOMPARE(summaries.size(), 5);
    QCOMPARE(
        summaries[0],
        "expected \"1 2 3 4\", but the answer has \"1 2 4 3\" (they part at line 1, column 5)");
    QCOMPARE(summaries[1], "text is cut off: \"item\"");
    QCOMPARE(summaries[2], "nothing is shown");
    QVERIFY(summaries[3].contains("\"7\""));
    QCOMPARE(rehearsal.verdict(), "Slides that failed: 4 of 5.");
  }

  void noticesAKeyThatDoesNothing() {
    Rehearsal rehearsal(talkOf("{'kata': 'diamond', 'input': 'A'}"), {960, 540});
    qApp->installEventFilter(this);
    const QStringList summaries = summariesOf(rehearsal);
    qApp->removeEventFilter(this);
    QCOMPARE(summaries, QStringList{"PgUp at step 2 led to step 2"});
  }

  void samplesOnlyAVeryLongRangeAndSaysSo() {
    QCOMPARE(stepsToRehearse({Step(1), Step(500)}).size(), 500U);
    for (const int last : {501, 16'000'000}) {
      const std::vector<Step> steps = stepsToRehearse({Step(1), Step(last)});
      QCOMPARE(steps.size(), 100U);
      QCOMPARE(steps.front(), Step(1));
      QCOMPARE(steps.back(), Step(last));
      QVERIFY(std::ranges::adjacent_find(steps, std::greater_equal()) == steps.end());
    }
    QCOMPARE((SlideReport{.stepCount = 10'001, .stepsChecked = 100}.summary()),
             "a sample of 100 of 10,001 steps (the first 25, the last 25 and 50 between)");
  }
};

KATASCOPE_TEST(RehearsalTest)
#include "RehearsalTest.moc"
