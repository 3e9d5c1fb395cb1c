#include "app/models/KataModel.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QDir>
#include <QSettings>

using namespace katascope;
using namespace katascope::test;

class SettingsTest : public QObject {
  Q_OBJECT

  static void plantSettings(const QByteArray& bytes) {
    QSettings settings;
    settings.clear();
    settings.sync();
    QFileInfo(settings.fileName()).dir().mkpath(".");
    writeFile(settings.fileName(), bytes);
    settings.sync();
  }

private slots:
  void theMenuChangesThemeAndPanes() {
    const TestWindow window;
    chooseFromMenu(window, {"View", "Theme", "High Contrast"});
    QCOMPARE(window.stage().grab().toImage().pixelColor(8, 40), findTheme("contrast")->stage);
    chooseFromMenu(window, {"View", "Theme", "Dark"});
    QCOMPARE(window.stage().grab().toImage().pixelColor(8, 40), findTheme("dark")->stage);

    QVERIFY(window.shown().shows("return rows;"));
    chooseFromMenu(window, {"View", "Code"});
    QVERIFY(!window.shown().shows("return rows;"));
    QVERIFY(window.shown().shows("2 × 4 − 1"));
    chooseFromMenu(window, {"View", "Variables"});
    QVERIFY(!window.shown().shows("2 × 4 − 1"));
  }

  void withReducedMotionNewInputShowsItsResult() {
    TestWindow window;
    chooseFromMenu(window, {"View", "Reduce Motion"});

    window.enter("C");
    QVERIFY(!window.playback().isMoving());
    QCOMPARE(window.stage().moment(), Moment{Step(6)});
  }

  void theNextStartIsWhereTheUserLeftOff() {
    const std::string large = std::string(200'000, ' ') + "count 7";
    {
      TestWindow window;
      window.enter("Q?");
      chooseFromButton(window, "Options", {"Padding", "No trailing spaces"});
      click(window, "Snail");
      window.pages().explore().setText(large);
      window.resize(1100, 750);
      window.close();
    }
    QCOMPARE(MainWindow().size(), QSize(1100, 750));
    const TestWindow window({}, TestWindow::Start::FromSettings);
    QCOMPARE(*window.pages().explore().input().text, large);
    click(window, "Diamond");
    QCOMPARE(*window.pages().explore().input().text, "Q?");
    QCOMPARE(window.pages().explore().input().options.at("padding"), "left");
    QVERIFY(window.shown().shows("Out of date"));
  }

  void theFirstReleasesSettingsStillOpen() {
    plantSettings(readFile(sourcePath("tests/app/window/settings-1.conf")));
    TestWindow window({}, TestWindow::Start::FromSettings);
    QCOMPARE(window.pages().explore().solvedInput()->answer(), "1 2 3 6 5 4");
    QCOMPARE(window.stage().theme().id, "contrast");
    QVERIFY(window.preferences().reducedMotion());
    QCOMPARE(window.preferences().panes(), (Panes{.code = false, .variables = true}));
  }

  void damagedSettingsStartWithDefaults() {
    plantSettings("[window]\nkata=chess\nmode=@Invalid()\ngeometry=@ByteArray(\\x1\\xd9)\n"
                  "[view]\ntheme=mauve\ncode=\xFF\xFE\nreducedMotion=perhaps\n"
                  "[diamond]\noptions\\padding=@Size(1 2)\n[[[\n=\n");
    TestWindow window({}, TestWindow::Start::FromSettings);
    QVERIFY(labelsOf(window).contains("Read as D"));
    QVERIFY(window.shown().shows("return rows;"));
    QVERIFY(!window.preferences().reducedMotion());
  }
};

KATASCOPE_TEST(SettingsTest)
#include "SettingsTest.moc"
