#include "app/models/KataModel.h"
#include "tests/support/Drop.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/controls/InputEditor.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class InputTest : public QObject {
  Q_OBJECT

  static void paste(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    press(Qt::CTRL | Qt::Key_V);
  }

private slots:
  void badInputIsUnderlinedAndKeepsThePicture() {
    TestWindow window;
    window.enter("C <b>");
    press(Qt::Key_End);
    QCOMPARE(control<InputEditor>(window).extraSelections().value(0).cursor.selectedText(), "<b>");
    QVERIFY(labelsOf(window).contains("Line 1, column 3: \"<b>\" follows the letter C"));
    QCOMPARE(window.shown().texts().count("C"), 2);
    QVERIFY(window.shown().shows("Out of date"));
    window.enter("B");
    QVERIFY(!window.shown().shows("Out of date"));
    QVERIFY(control<InputEditor>(window).extraSelections().isEmpty());
  }

  void underlinesTheRightTextAfterAnyLineEnding() {
    TestWindow window;
    paste("\r\n\r\u00A0A 🂡é");
    QCOMPARE(control<InputEditor>(window).extraSelections().value(0).cursor.selectedText(), "🂡é");
  }

  void undoAndRedoWorkFromTheBoxAndTheStage() {
    TestWindow window;
    const auto& box = control<InputEditor>(window);
    window.enter("'q'");
    choose(window, "Examples", "A: only a tip");
    press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(box.toPlainText(), "'q'");
    press(Qt::CTRL | Qt::Key_L);
    press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(box.toPlainText(), "D");
    chooseFromMenu(window, {"Edit", "Redo"});
    QVERIFY(labelsOf(window).contains("Read as Q"));
  }

  void takesDroppedTextAndFiles() {
    const QTemporaryDir folder;
    TestWindow window;
    QMimeData data;
    data.setText("G");
    drop(window, data);
    QVERIFY(labelsOf(window).contains("Read as G"));
    data.setUrls({QUrl::fromLocalFile(writeFile(folder.filePath("letter"), "h"))});
    drop(*control<InputEditor>(window).viewport(), data);
    QTRY_VERIFY(labelsOf(window).contains("Read as H"));
  }

  void opensAFileFromTheMenu() {
    const QTemporaryDir folder;
    TestWindow window;
    chooseFromMenu(window, {"File", "Open…"});
    openWindow(control<QFileDialog>(window));
    type(writeFile(folder.filePath("letter"), "k") + '\n');
    QTRY_VERIFY(labelsOf(window).contains("Read as K"));
  }

  void aLargeInputIsAbridgedButNeverDamaged() {
    TestWindow window;
    const QString large = QString(500'000, '\n') + 'M';
    press(Qt::CTRL | Qt::Key_L);
    paste(large);
    QTRY_VERIFY(labelsOf(window).contains("Read as M"));
    const auto& box = control<InputEditor>(window);
    QVERIFY(box.toPlainText().size() < 1000);
    type("x");
    QTRY_VERIFY(!box.toPlainText().contains('x'));
    QCOMPARE(*window.pages().explore().input().text, large.toStdString());
    window.enter("N");
    QVERIFY(labelsOf(window).contains("Read as N"));
  }

  void copiesTheAnswer() {
    TestWindow window;
    window.enter("B");
    press(Qt::CTRL | Qt::Key_C);
    QTRY_COMPARE(QGuiApplication::clipboard()->text(), " A \nB B\n A ");
  }
};

KATASCOPE_TEST(InputTest)
#include "InputTest.moc"
