#include "app/slides/BuiltSlide.h"
#include "app/slides/Talks.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::test;

class UprightTest : public QObject {
  Q_OBJECT

private slots:
  void everyShippedStepCanBeReadOnAPhoneAndHasWords() {
    QStringList faults;
    for (const QString& path : exampleTalks()) {
      const Talk talk = readTalkFile(path).value().talk;
      for (const TalkSlide& one : talk.slides) {
        Job job;
        const BuiltSlide built = buildSlide(one.spec, job).value();
        const QString place =
            QString("%1, slide %2: ").arg(path).arg(&one - talk.slides.data() + 1);
        for (Step step = built.range.first; step <= built.range.last;
             step.index += 1 + built.range.count() / 30) {
          const QSize size(uprightSlide.width(), built.slide->uprightHeight(step));
          const TextLog log = textOf(*built.slide, {step}, size);
          QStringList own = log.cutOff(size);
          for (const TextLog::Entry& entry : log.entries) {
            // A large grid's cells and a small card's index are as large as they can be.
            own += entry.size < 12 && entry.text.trimmed().size() > 4
                       ? QStringList{"small: " + entry.text}
                       : QStringList();
          }
          own += !one.spec.isText() && built.slide->describe({step}).isEmpty()
                     ? QStringList{"no words"}
                     : QStringList();
          faults += own.isEmpty() ? QStringList() : QStringList{place + own.front()};
        }
      }
    }
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
  }
};

KATASCOPE_TEST(UprightTest)
#include "UprightTest.moc"
