#include "tests/app/monkey/Monkey.h"

#include "app/stories/practice/CommandsFile.h"
#include "app/window/explore/ExplorePage.h"
#include "tests/support/Program.h"
#include "tests/support/SampleStory.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/controls/InputEditor.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class MonkeyTest : public QObject {
  Q_OBJECT

  static int setting(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
  }

  /// Holds what is painted against the input, solved afresh.
  static QString mismatchIn(const ExplorePage& page) {
    const KataModel& model = page.model();
    StageView& stage = *page.stage();
    const auto* box = page.findChild<InputEditor*>();
    const auto words = [](const QString& text) { return text.simplified(); };
    if (!box->isAbridged() &&
        words(box->toPlainText()) != words(QString::fromStdString(*model.input().text))) {
      return "the box does not hold the input";
    }
    if (model.isBusy() || box->isAbridged()) {
      return {};
    }
    if (model.info().solve(model.input()).has_value() == stage.isOutOfDate()) {
      return "the out-of-date mark is wrong";
    }
    if (!stage.isOutOfDate() && model.lastGoodInput() != model.input()) {
      return "the solution is not that of the input";
    }
    if (stage.visibleRegion().isEmpty()) {
      return {}; // A slide's preview lies over it.
    }
    const auto fresh =
        model.info().solve(std::get<KataSpec>(page.stagedSlide().value().content).input);
    QEvent leave(QEvent::Leave); // What is pointed at has a caption of its own.
    QCoreApplication::sendEvent(&stage, &leave);
    stage.repaint();
    // At the very start of a step, the caption before is still giving way.
    const Moment moment = page.playback()->moment();
    const Step step = moment.fraction <= 0.07 ? moment.step.previous() : moment.step;
    const QString caption = QString::fromStdString(fresh.value()->explain(step).caption);
    return stage.paintedText().shows(caption) ? QString() : "the stage does not say: " + caption;
  }

  static QString mismatchIn(const TestWindow& window) {
    const ModePage& page = *window.pages().page();
    if (page.playback() != nullptr && page.stage()->moment() != page.playback()->moment()) {
      return "the stage is not at the playback's moment";
    }
    const auto* explorer = qobject_cast<const ExplorePage*>(&page);
    return explorer && !page.isAsking() ? mismatchIn(*explorer) : QString();
  }

private slots:
  void thePictureAlwaysMatchesTheModel() {
    // The offscreen platform warns of what it cannot do. Any other warning is a fault.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    const QTemporaryDir nowhere;
    QFile::link("/bin/sh", nowhere.filePath("sh"));
    qputenv("PATH", nowhere.path().toUtf8());
    QDir::setCurrent(nowhere.path());
    const auto leave = qScopeGuard([] { QDir::setCurrent(QDir::tempPath()); });
    const QTemporaryDir project;
    QVERIFY(practice::saveCommandsIn(
        project.path(),
        {.kata = "diamond", .test = "read result <result; echo $result", .solve = "echo A"}));
    for (const Kata& kata : allKatas()) {
      QSettings().setValue("practice/" + kata.info.id + "/folder", project.path());
    }

    TestWindow window;
    window.openFile(writeFile(nowhere.filePath("own.story"), sampleStory));
    Monkey monkey(window, setting("KATASCOPE_MONKEY_SEED", 1));
    QStringList lately;
    for (int count = setting("KATASCOPE_MONKEY_EVENTS", 500); count > 0; --count) {
      if (count % 25 == 0) {
        writeFile(project.filePath("result"), count % 2 == 0 ? "ok 1 one\n" : "not ok 1 one\n");
      }
      lately = lately.mid(lately.size() / 12) << monkey.act();
      if (Playback* playback = window.pages().page()->playback()) {
        playback->advance(std::chrono::milliseconds(count % 7 * 90));
        // A step's pace follows its caption, which that move may have changed.
        playback->advance({});
      }
      const QString mismatch = mismatchIn(window);
      QVERIFY2(mismatch.isEmpty() && !QTest::currentTestFailed(),
               qPrintable(mismatch + ", after: " + lately.join("; ")));
    }
  }
};

KATASCOPE_TEST(MonkeyTest)
#include "MonkeyTest.moc"
