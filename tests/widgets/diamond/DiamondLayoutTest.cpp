#include "tests/support/Frames.h"
#include "tests/support/Test.h"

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
