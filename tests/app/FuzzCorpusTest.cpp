#include "tests/fuzz/Targets.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QDir>

using namespace katascope;

/// Replays the fuzzers' seeds, and every input with which they have found a fault.
class FuzzCorpusTest : public QObject {
  Q_OBJECT

private slots:
  void everyReaderKeepsItsContract() {
    for (const fuzz::Target& target : fuzz::allTargets()) {
      const QDir corpus(test::sourcePath("tests/fuzz/corpus/" + QString::fromUtf8(target.name)));
      QVERIFY(!corpus.isEmpty());
      for (const QFileInfo& file : corpus.entryInfoList(QDir::Files)) {
        try {
          target.run(test::readFile(file.filePath()).toStdString());
        } catch (const std::exception& broken) {
          QFAIL(qPrintable(file.filePath() + ": " + QString::fromUtf8(broken.what())));
        }
      }
    }
  }
};

KATASCOPE_TEST(FuzzCorpusTest)
#include "FuzzCorpusTest.moc"
