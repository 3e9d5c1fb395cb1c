#include "tests/support/Frames.h"
#include "tests/support/Test.h"
#include "widgets/diamond/DiamondScene.h"
#include "widgets/stage/Rects.h"

#include <ranges>

using namespace katascope;
using namespace katascope::test;

class DiamondLayoutTest : public QObject {
  Q_OBJECT

private slots:
  void nothingOverlapsOrIsCutOff() {
    for (const char* letter : {"A", "B", "I", "J", "Z"}) {
      const BuiltSlide built = slideOf("diamond", letter);
      for (Step step; step <= built.range.last; step = step.next()) {
        QCOMPARE(layoutFaults(*built.slide, step), QStringList());
      }
    }
  }

  void aGhostShowsTheGoalFromTheStart() {
    QCOMPARE(textOf(*slideOf("diamond", "D").slide, {}).texts().count("C"), 4);
  }

  void theRowsStandStill() {
    const BuiltSlide built = slideOf("diamond", "D");
    const auto placesOfC = [&](Moment moment) {
      QList<QPoint> places;
      for (const TextLog::Entry& entry : textOf(*built.slide, moment).entries) {
        if (entry.text == "C") {
          places << entry.bounds.center().toPoint();
        }
      }
      return places;
    };
    for (Step step; step <= built.range.last; step = step.next()) {
      QCOMPARE(placesOfC({step}), placesOfC({}));
    }
  }

  void theLastStepFoldsACopyOfTheTopOntoTheBottom() {
    const BuiltSlide built = slideOf("diamond", "C");
    const auto copiedTip = [&](double fraction) {
      const TextLog log = textOf(*built.slide, {built.range.last, fraction});
      return std::ranges::find(log.entries | std::views::reverse, QString("A"),
                               &TextLog::Entry::text)
          ->bounds.top();
    };
    QVERIFY(copiedTip(0.4) < copiedTip(0.6) && copiedTip(0.6) < copiedTip(0.8));
    QVERIFY(copiedTip(0.8) < copiedTip(1));
  }

  void aNarrowSlidePutsTheCodeUnderThePicture() {
    const QSize narrow(510, 520);
    const TextLog log = textOf(*slideOf("diamond", "D").slide, {Step(3)}, narrow);
    const auto entry = [&](const QString& text) {
      return *std::ranges::find(log.entries, text, &TextLog::Entry::text);
    };
    QVERIFY(log.shows("rows.push_back(wall"));
    QVERIFY(entry("width").bounds.top() > entry("−3").bounds.bottom());
    QCOMPARE(log.cutOff(narrow) + log.overlaps(), QStringList());
  }

  void theLettersOfZAreLegibleInASmallWindow() {
    const BuiltSlide built = slideOf("diamond", "Z");
    const TextLog log = textOf(*built.slide, {built.range.last}, {752, 520});
    const auto z = std::ranges::find(log.entries, QString("Z"), &TextLog::Entry::text);
    QVERIFY(z != log.entries.end());
    QVERIFY(z->size >= 10);
  }
};

KATASCOPE_TEST(DiamondLayoutTest)
#include "DiamondLayoutTest.moc"
