#include "tests/app/export/ExportFolder.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"

#include <QImageReader>

using namespace katascope;
using namespace katascope::test;

namespace {

/// Each step takes its time, and the last stays for a second more. Two more close the animation.
double expectedSeconds(const BuiltSlide& built, StepRange range, double speed) {
  double seconds = 1;
  for (Step step = range.first; step <= range.last; step = step.next()) {
    seconds += built.slide->secondsFor(step);
  }
  return seconds / speed + 2;
}

QString probe(const QString& path, const QString& entries) {
  return runCommand("ffprobe", {"-v", "error", "-count_packets", "-show_entries", entries, "-of",
                                "csv=p=0", "file:" + path})
      .output.trimmed();
}

} // namespace

class AnimationExportTest : public QObject {
  Q_OBJECT

private slots:
  void loopsAGifFromTheFirstStepToTheLast() {
    const ExportFolder folder;
    exportWith("snail count 3 --steps 3-5 --speed 2 -o a.gif");
    QImageReader reader("a.gif");
    QCOMPARE(reader.loopCount(), -1);
    const QImage first = reader.read();
    QImage last;
    QList<int> delays{reader.nextImageDelay()};
    for (QImage image = reader.read(); !image.isNull(); image = reader.read()) {
      last = image;
      delays << reader.nextImageDelay();
    }
    const BuiltSlide built = slideOf("snail", "count 3");
    const double seconds = std::accumulate(delays.begin(), delays.end(), 0) / 1000.0;
    QCOMPARE_LT(std::abs(seconds - expectedSeconds(built, {Step(3), Step(5)}, 2)), 0.13);
    QCOMPARE_GT(delays.count(40), 12);
    QCOMPARE(*std::ranges::min_element(delays), 40);
    QCOMPARE_GE(delays.back(), 2000);

    for (const auto& [shown, step] : {std::pair{first, 3}, std::pair{last, 5}}) {
      const QImage painted =
          Frame{*built.slide, *findTheme("dark"), {Step(step)}}.image({1280, 720});
      QCOMPARE(shown.pixel(2, 2), painted.pixel(2, 2));
      QCOMPARE_LT(differenceOf(shown, painted).largest, 32);
      QCOMPARE_LT(differenceOf(shown, painted).mean, 0.1);
    }
  }

  void keepsTheFiveByFiveSnailUnderTwoMegabytes() {
    const ExportFolder folder;
    exportWith("snail count 5 -o a.gif");
    QCOMPARE_LT(QFileInfo("a.gif").size(), 2'000'000);
  }

  void makesVideoThatPlaysAnywhere_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("codec");
    QTest::newRow("mp4") << "-é a:b.mp4"
                         << "h264";
    QTest::newRow("webm") << "pipe:1.webm"
                          << "vp9";
  }

  void makesVideoThatPlaysAnywhere() {
    QFETCH(QString, name);
    QFETCH(QString, codec);
    const ExportFolder folder;
    const QString warnings = exportWith("diamond B --speed 4 --size 321x181 -o \"" + name + '"');
    QVERIFY(warnings.contains("322x182"));
    QCOMPARE(ExportFolder::entries(), QStringList(name));
    QCOMPARE(probe(name, "stream=codec_name,width,height,pix_fmt"), codec + ",322,182,yuv420p");
    QCOMPARE(probe(name, "stream=color_space,color_transfer,color_primaries"), "bt709,bt709,bt709");

    const BuiltSlide built = slideOf("diamond", "B");
    const double seconds = expectedSeconds(built, built.range, 4);
    QCOMPARE_LT(std::abs(probe(name, "format=duration").toDouble() - seconds), 0.11);
    QCOMPARE_LT(std::abs(probe(name, "stream=nb_read_packets").toInt() - seconds * 30), 3.0);

    exportWith("diamond B --size 322x182 -o painted.png");
    runCommand("ffmpeg", {"-sseof", "-0.5", "-i", "file:" + name, "-frames:v", "1", "last.png"});
    QCOMPARE_LT(differenceOf(QImage("last.png"), QImage("painted.png")).mean, 4.0);
  }
};

KATASCOPE_TEST(AnimationExportTest)
#include "AnimationExportTest.moc"
