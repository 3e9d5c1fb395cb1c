#include "app/present/Rehearsal.h"
#include "app/slides/Talks.h"
#include "app/talks/TalkFile.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QSignalSpy>

using namespace katascope;
using namespace katascope::test;

class ExampleTalksTest : public QObject {
  Q_OBJECT

private slots:
  void isReadyToGive_data() {
    QTest::addColumn<QString>("path");
    QCOMPARE(exampleTalks().size(), 4);
    for (const QString& path : exampleTalks()) {
      QTest::newRow(qPrintable(path)) << sourcePath("resources" + path.mid(1));
    }
  }

  void isReadyToGive() {
    QFETCH(QString, path);
    Job job;
    const auto [talk, warnings] = openTalk(path, job).value();
    QVERIFY(warnings.empty());
    QCOMPARE(writeTalk(talk).value(), readFile(path).toStdString());
    QVERIFY(std::ranges::none_of(
        talk.slides, [](const TalkSlide& slide) { return slide.spec.notes.isEmpty(); }));

    Rehearsal rehearsal(talk, fullSlide);
    QStringList faults;
    connect(&rehearsal, &Rehearsal::slideChecked, this, [&](const SlideReport& report) {
      if (!report.passed()) {
        faults << report.title + ": " + report.summary();
      }
    });
    QVERIFY(QSignalSpy(&rehearsal, &Rehearsal::finished).wait(240'000));
    QCOMPARE(faults.join('\n'), "");
  }
};

KATASCOPE_TEST(ExampleTalksTest)
#include "ExampleTalksTest.moc"
