#include "app/models/talk/ShowPosition.h"
#include "app/slides/BuiltSlide.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

/// Runs the program under Xvfb and a window manager, presses real keys, and looks at the screen.
class RealDisplayTest : public QObject {
  Q_OBJECT

  static constexpr QSize screenSize{1024, 768};
  static constexpr int patience = 60'000;

  void launch(QProcess& process, const QString& program, const QStringList& arguments) {
    process.setProcessEnvironment(environment_);
    process.start(program, arguments);
  }

  void pressKeys(const QStringList& keys) {
    QProcess xdotool;
    launch(xdotool, "xdotool", QStringList{"key", "--delay", "1"} + keys);
    QVERIFY(xdotool.waitForFinished(patience) && xdotool.exitCode() == 0);
  }

  QString activeTitle() {
    QProcess xdotool;
    launch(xdotool, "xdotool", {"getactivewindow", "getwindowname"});
    xdotool.waitForFinished(patience);
    return QString::fromUtf8(xdotool.readAllStandardOutput()).trimmed();
  }

  /// Xvfb keeps its screen in a file of the XWD format, which ends with the pixels.
  QImage screen() const {
    QImage image(screenSize, QImage::Format_RGB32);
    const QByteArray dump = readFile(folder_.filePath("Xvfb_screen0"));
    std::ranges::copy(dump.last(image.sizeInBytes()), image.bits());
    return image;
  }

  /// Whether the screen is this picture, give or take the smoothing of its edges.
  bool screenIs(const QImage& wanted) const {
    const QImage seen = screen();
    int different = 0;
    for (int y = 0; y < screenSize.height(); y += 2) {
      for (int x = 0; x < screenSize.width(); x += 2) {
        different += std::abs(qGray(seen.pixel(x, y)) - qGray(wanted.pixel(x, y))) > 60 ? 1 : 0;
      }
    }
    return different < 40;
  }

  static QImage pictureAt(ShowPosition place) {
    Job job;
    const BuiltSlide built =
        buildSlide(talkOf(sampleSlides()).slides.at(place.slide).spec, job).value();
    return Frame{*built.slide, *findTheme("light"), {place.step}}.image(screenSize);
  }

  void expect(const QImage& picture) { QTRY_VERIFY_WITH_TIMEOUT(screenIs(picture), patience); }

  QTemporaryDir folder_;
  QProcessEnvironment environment_;
  QProcess server_;
  QProcess manager_;
  QProcess program_;

private slots:
  void initTestCase() {
    environment_ = headlessEnvironment();
    environment_.insert("XDG_CACHE_HOME", folder_.path());
    launch(server_, "Xvfb",
           {"-displayfd", "1", "-screen", "0", "1024x768x24", "-dpi", "96", "-nolisten", "tcp",
            "-nocursor", "-noreset", "-fbdir", folder_.path()});
    QVERIFY2(server_.waitForReadyRead(patience), "This test needs Xvfb, openbox and xdotool");
    environment_.insert("DISPLAY", ':' + QString::fromUtf8(server_.readLine()).trimmed());
    launch(manager_, "openbox", {"--sm-disable", "--startup", "echo ready"});
    QVERIFY(manager_.waitForStarted());
    QByteArray said;
    QTRY_VERIFY_WITH_TIMEOUT(said.append(manager_.readAll()).contains("ready"), patience);
  }

  void givesATalkWithAClickersKeys() {
    const QString path =
        writeFile(folder_.filePath("talk.kata"), talkFileOf(sampleSlides(), "'theme': 'light', "));
    launch(program_, programPath(), {"present", path});
    QTRY_COMPARE_WITH_TIMEOUT(activeTitle(), "Katascope Audience", patience);
    expect(pictureAt({0}));

    pressKeys({"Next", "Next", "Down", "space", "Right", "Next", "Next", "Next", "Prior"});
    const QImage left = pictureAt({2, Step(3)});
    expect(left);
    QVERIFY(!screenIs(pictureAt({2, Step(4)})));

    QImage black = left;
    black.fill(Qt::black);
    pressKeys({"period"});
    expect(black);
    pressKeys({"period"});
    expect(left);

    pressKeys({"Escape"});
    QTRY_COMPARE_WITH_TIMEOUT(activeTitle(), "talk.kata – Katascope", patience);
    QVERIFY(!screenIs(left));
    pressKeys({"F5"});
    expect(left);
  }

  void aTextBoxLeavesCtrlEToExport() {
    program_.terminate();
    program_.waitForFinished();
    launch(program_, programPath(), {"show", "snail", "count", "3"});
    QTRY_VERIFY_WITH_TIMEOUT(activeTitle().endsWith("Katascope"), patience);
    pressKeys({"ctrl+l", "ctrl+e"});
    QTRY_VERIFY_WITH_TIMEOUT(activeTitle().startsWith("Export"), patience);
  }

  void aStorySaysThatItIgnoresAKatasOption() {
    program_.terminate();
    program_.waitForFinished();
    launch(program_, programPath(), {"show", "story", "poker", "--deck", "projector"});
    QTRY_VERIFY_WITH_TIMEOUT(activeTitle().endsWith("Katascope"), patience);
    QVERIFY(program_.readAllStandardError().contains("--deck is ignored"));
  }

  void cleanupTestCase() {
    for (QProcess* process : {&program_, &manager_, &server_}) {
      process->terminate();
      process->waitForFinished();
    }
  }
};

KATASCOPE_TEST(RealDisplayTest)
#include "RealDisplayTest.moc"
