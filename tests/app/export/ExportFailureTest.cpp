#include "app/export/Limits.h"
#include "app/export/Staging.h"
#include "app/files/Files.h"
#include "tests/app/export/ExportFolder.h"
#include "tests/support/Frames.h"
#include "tests/support/Paths.h"
#include "tests/support/Test.h"

#include <QProcess>

using namespace katascope;
using namespace katascope::test;

class ExportFailureTest : public QObject {
  Q_OBJECT

private slots:
  void refusesAndWritesNothing_data() {
    QTest::addColumn<QString>("words");
    QTest::addColumn<QString>("named");
    for (const auto& [words, named] : std::initializer_list<std::pair<const char*, const char*>>{
             {"diamond", "-o picture.png"},
             {"-o a.png", "story NAME"},
             {"snial -o a.png", "\"snial\" is not a kata"},
             {"diamond -o a.jpg", ".png, .svg, .pdf, .gif, .mp4, .webm"},
             {"diamond -o no/a.png", "folder does not exist"},
             {"diamond -o a%d.pdf", "only PNG and SVG"},
             {"diamond 7 -o a.png", "line 1, column 1"},
             {"diamond -o a.png --size big", "such as 1920x1080"},
             {"diamond -o a.png --size 7681x4320", "7680x4320"},
             {"diamond -o a.png --size 0x5", "7680x4320"},
             {"diamond -o a.png --theme pink", "dark, light or contrast"},
             {"diamond -o a.png --notes", ".pdf"},
             {"diamond -o a.gif --speed 0", "--speed"},
             {"diamond -o a.png --chapter 1", "Only a story"},
             {"diamond -o a.png --slide 1", "Only a talk"},
             {"diamond -o a.png --step 1 --steps 1-2", "not both"},
             {"snail count 2 -o a.png --step 5", "from 0 to 4"},
             {"snail count 2 -o a.pdf --steps 3-1", "backwards"},
             {"snail count 2 -o a.pdf --steps 1..3", "such as 2-5"},
             {"story diamond -o a.png --step 0", "no chapter 0"},
             {"story diamond -o a.png --padding left", "belongs with a kata"},
             {"snail count 45 -o a.pdf", "2,000 pages"},
             {"snail count 45 -o a%d.png", "2,000 files"},
             {"snail count 100 -o a.gif", "20,000 frames"},
         }) {
      QTest::newRow(words) << words << named;
    }
  }

  void refusesAndWritesNothing() {
    QFETCH(QString, words);
    QFETCH(QString, named);
    const ExportFolder folder;
    const ProgramRun run = tryExport(words);
    QCOMPARE(run.exitCode, 2);
    QVERIFY2(run.errors.contains(named), qPrintable(run.errors));
    QCOMPARE(ExportFolder::entries(), QStringList());
  }

  void allowsExactlyTheLimit() {
    BuiltSlide built = slideOf("snail", "count 45");
    const ExportSettings pdf{.format = findFormat("a.pdf").value()};
    built.range.last = Step(1999);
    QVERIFY(ExportCount(pdf).add(built));
    built.range.last = Step(2000);
    QVERIFY(!ExportCount(pdf).add(built));
    QVERIFY(ExportCount::checkSize({7680, 4320}));
    QVERIFY(!ExportCount::checkSize({7680, 4321}));
  }

  void namesTheSlideOfATalkThatIsAtFault() {
    const ExportFolder folder;
    writeFile("t.kata",
              R"({"format": 1, "slides": [{"title": "A"}, {"kata": "diamond", "input": "7"}]})");
    QVERIFY(tryExport("t.kata --slides 2-2 -o a.pdf").errors.contains("warning: Slide 2"));
    QVERIFY(pdfPages("a.pdf").at(0).contains("cannot be shown"));
    writeFile("t.kata", R"({"format": 1, "slides": [{"story": "snail", "chapters": [1, 99]}]})");
    QVERIFY(tryExport("t.kata -o b.pdf").errors.contains("error: Slide 1"));
    QCOMPARE(ExportFolder::entries(), QStringList({"a.pdf", "t.kata"}));
  }

  void takesAnyFileName() {
    const ExportFolder folder;
    for (const QString& name : QStringList{"-a.svg", ":b.svg", "c d:é.svg", "100%.svg"}) {
      exportWith("diamond -o \"" + name + '"');
      QVERIFY(readFile("./" + name).contains("<svg"));
    }
    QCOMPARE(ExportFolder::entries().size(), 4);
  }

  void keepsTheOldFileWhenTheDiskIsFull_data() {
    QTest::addColumn<QString>("ending");
    for (const Format& format : allFormats()) {
      QTest::newRow(qPrintable(format.ending)) << format.ending;
    }
  }

  void keepsTheOldFileWhenTheDiskIsFull() {
    QFETCH(QString, ending);
    const ExportFolder folder;
    const QString name = writeFile("a." + ending, "old");
    // A limit on the size of files makes writes fail as a full disk does.
    const ProgramRun run =
        runCommand("sh", {"-c", "ulimit -f 2; exec \"$@\"", "sh", programPath(), "export",
                          "diamond", "--size=320x180", "--speed=8", "-o", name});
    QCOMPARE(run.exitCode, 2);
    QVERIFY2(run.errors.contains("Cannot write \"" + name), qPrintable(run.errors));
    QCOMPARE(ExportFolder::entries(), QStringList(name));
    QCOMPARE(readFile(name), "old");
  }

  void saysWhatIsWrongWithFfmpeg() {
    const ExportFolder folder;
    const auto exportTo = [](const QString& name) {
      return runCommand("env", {"PATH=" + QDir::currentPath(), programPath(), "export", "diamond",
                                "--size=64x36", "--speed=8", "-o", name});
    };
    writeFile("a.mp4", "old");
    QVERIFY(exportTo("a.mp4").errors.contains("Install the ffmpeg package"));
    QCOMPARE(exportTo("a.gif").exitCode, 0);

    writeFile("ffmpeg", "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n");
    QFile::setPermissions("ffmpeg", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const ProgramRun run = exportTo("a.mp4");
    QCOMPARE(run.exitCode, 2);
    QVERIFY2(run.errors.contains("Unknown encoder"), qPrintable(run.errors));
    QCOMPARE(ExportFolder::entries(), QStringList({"a.gif", "a.mp4", "ffmpeg"}));
    QCOMPARE(readFile("a.mp4"), "old");

    writeFile("ffmpeg", "#!/bin/sh\necho ' V..... mpeg4 '\n");
    QVERIFY(exportTo("a.mp4").errors.contains("built without libx264 or libopenh264"));
    writeFile("ffmpeg", "#!/bin/sh\necho ' V..... libopenh264 '\necho \"$*\" >asked\n");
    exportTo("a.mp4");
    QVERIFY(readFile("asked").contains("-c:v libopenh264"));
  }

  void outlivesAHangUpUnderNohup() {
    const ExportFolder folder;
    QProcess program;
    program.start("nohup",
                  {programPath(), "export", "snail", "count 4", "--size=640x360", "-o", "a.gif"});
    QTRY_COMPARE_WITH_TIMEOUT(ExportFolder::entries().size(), 1, 60'000);
    runCommand("sh", {"-c", "kill -HUP " + QString::number(program.processId())});
    QVERIFY(program.waitForFinished(120'000));
    QCOMPARE(program.exitStatus(), QProcess::NormalExit);
    QCOMPARE(ExportFolder::entries(), QStringList("a.gif"));
  }

  void writesThroughALinkToAFileThatIsNotThereYet() {
    const ExportFolder folder;
    QVERIFY(QFile::link("real.svg", "link.svg") && QFile::link("real.kata", "link.kata"));
    exportWith("diamond -o link.svg");
    QVERIFY(saveFile("link.kata", "talk"));
    QVERIFY(readFile("real.svg").contains("<svg"));
    QCOMPARE(readFile("real.kata"), "talk");
    QVERIFY(QFileInfo("link.svg").isSymLink() && QFileInfo("link.kata").isSymLink());
  }

  void tidiesUpWhenInterrupted_data() {
    QTest::addColumn<QString>("name");
    QTest::newRow("series") << "a%d.png";
    QTest::newRow("gif") << "a0.gif";
    QTest::newRow("video") << "a0.mp4";
  }

  void tidiesUpWhenInterrupted() {
    QFETCH(QString, name);
    const ExportFolder folder;
    const QString old = writeFile("a0" + name.right(4), "old");
    QProcess program;
    program.start(programPath(), {"export", "snail", "count 14", "-o", name});
    QTRY_COMPARE_WITH_TIMEOUT(ExportFolder::entries().size(), 2, 60'000);
    runCommand("sh", {"-c", "kill -INT " + QString::number(program.processId())});
    program.waitForFinished();
    QCOMPARE(program.exitStatus(), QProcess::CrashExit);
    QCOMPARE(ExportFolder::entries(), QStringList(old));
    QCOMPARE(readFile(old), "old");
  }

  void putsASeriesBackIfOneFileCannotBeReplaced() {
    const ExportFolder folder;
    writeFile("1", "old");
    {
      Staging staging;
      for (const QString& name : QStringList{"1", "2", "3"}) {
        QVERIFY(staging.write(name, "new"));
      }
      QVERIFY(QDir().mkdir("3"));
      QVERIFY(!staging.commit());
    }
    QCOMPARE(ExportFolder::entries(), QStringList({"1", "3"}));
    QCOMPARE(readFile("1"), "old");
  }

  void writesThroughALinkAndKeepsPermissions() {
    const ExportFolder folder;
    QFile::setPermissions(writeFile("real.svg", "old"), QFile::ReadOwner | QFile::WriteOwner);
    QFile::link("real.svg", "link.svg");
    exportWith("diamond -o link.svg");
    QVERIFY(readFile("real.svg").contains("<svg"));
    QVERIFY(QFileInfo("link.svg").isSymLink());
    QVERIFY(!QFileInfo("real.svg").permission(QFile::ReadOther));
  }
};

KATASCOPE_TEST(ExportFailureTest)
#include "ExportFailureTest.moc"
