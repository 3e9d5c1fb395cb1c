#include "app/models/diamond/DiamondModel.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace katascope;
using namespace std::chrono_literals;

class KataModelTest : public QObject {
  Q_OBJECT

  struct Opened : DiamondModel {
    Opened() { reset({shareText("B")}); }
  };

  /// Long enough to be read on another thread.
  static std::string padded(const char* letter) { return std::string(100'000, ' ') + letter; }

private slots:
  void keepsTheLastGoodInput() {
    Opened model;
    const QSignalSpy traced(&model, &DiamondModel::traceChanged);
    const QSignalSpy refused(&model, &KataModel::refused);
    model.setText("B7");
    QCOMPARE(traced.count(), 0);
    QCOMPARE(refused.at(0).at(0).value<Diagnostic>().span, (TextSpan{1, 1}));
    QCOMPARE(model.solvedInput()->answer(), " A \nB B\n A ");
    model.setText("A");
    QCOMPARE(traced.count(), 1);
    QVERIFY(!model.error());
  }

  void newInputLeavesNoMotionBehind() {
    Opened model;
    model.setText("Z");
    model.playback().play();
    model.playback().advance(10100ms);
    model.setText("A");
    QCOMPARE(model.playback().moment(), Moment{Step(0)});
    QCOMPARE(model.playback().range().last, Step(2));
  }

  void undoesEveryKindOfChange() {
    Opened model;
    model.typeText("");
    model.typeText("C");
    model.setOption("padding", "left");
    model.pickLetter(diamond::Letter::ofSize(1));
    model.loadExample(0);
    QStringList undone;
    while (model.canUndo()) {
      model.undo();
      undone << QString::fromStdString(*model.input().text + model.input().options.at("padding"));
    }
    QCOMPARE(undone, (QStringList{"Aleft", "Cleft", "Cfull", "Bfull"}));
    model.redo();
    QCOMPARE(*model.lastGoodInput().text, "C");
    model.setText("D");
    QVERIFY(!model.canRedo());
  }

  void readsALargeInputInTheBackground() {
    Opened model;
    model.setText(padded("A"));
    QVERIFY(model.isBusy());
    QTRY_COMPARE(model.solvedInput()->answer(), "A");
  }

  void newerInputOvertakesALargeOne() {
    Opened model;
    const QSignalSpy solved(&model, &KataModel::solved);
    model.setText(padded("Z"));
    model.setText("A");
    QTRY_VERIFY(!model.findChild<Background*>()->hasThreads());
    QCOMPARE(solved.count(), 1);
    QCOMPARE(model.solvedInput()->answer(), "A");
  }

  void cancellingReturnsToTheInputBefore() {
    Opened model;
    model.setText(padded("Z"));
    model.cancel();
    QVERIFY(!model.isBusy());
    QCOMPARE(*model.input().text, "B");
  }

  void loadsAFileOrSaysWhyNot() {
    const QTemporaryDir folder;
    Opened model;
    QSignalSpy refused(&model, &KataModel::fileRefused);
    model.loadFile(folder.filePath("absent.txt"));
    QVERIFY(refused.wait());
    QCOMPARE(*model.input().text, "B");
    model.loadFile(test::writeFile(folder.filePath("letter.txt"), "“Q”\r\n"));
    QTRY_COMPARE(*model.lastGoodInput().text, "“Q”\r\n");
  }
};

KATASCOPE_TEST(KataModelTest)
#include "KataModelTest.moc"
