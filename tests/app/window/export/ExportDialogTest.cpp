#include "app/window/export/ExportDialog.h"

#include "app/slides/Talks.h"
#include "app/window/export/ExportChoices.h"
#include "app/window/export/ExportForm.h"
#include "app/window/export/ExportPreview.h"
#include "tests/app/export/ExportFolder.h"
#include "tests/support/Dojos.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressBar>
#include <QSettings>
#include <QSpinBox>

using namespace katascope;
using namespace katascope::test;

namespace {

constexpr int exportPatience = 60'000;

ExportDialog& openExport(TestWindow& window) {
  click(window, "Export");
  auto& dialog = control<ExportDialog>(window);
  openWindow(dialog);
  return dialog;
}

void typeNumber(const QWidget& dialog, const QString& box, const QString& number) {
  control<QSpinBox>(dialog, box).setFocus();
  press(Qt::CTRL | Qt::Key_A);
  type(number);
  press(Qt::Key_Tab);
}

void exportAs(ExportDialog& dialog, const QString& name) {
  click(dialog, "Export…");
  openWindow(control<QFileDialog>(dialog));
  press(Qt::CTRL | Qt::Key_A);
  type(QDir::current().filePath(name) + '\n');
  QCoreApplication::processEvents();
}

} // namespace

class ExportDialogTest : public QObject {
  Q_OBJECT

private slots:
  void exportsTheStepOnShowInTheChosenSizeAndTheme() {
    const ExportFolder folder;
    TestWindow window("Diamond");
    press(Qt::Key_Home);
    press(Qt::Key_Right);
    ExportDialog& dialog = openExport(window);
    choose(dialog, "Theme", "Dark");
    typeNumber(dialog, "Width", "1080");
    QTRY_VERIFY(labelsOf(dialog).contains("One file."));
    auto& preview = control<ExportPreview>(dialog);
    QCOMPARE(preview.pictureArea().width(), preview.pictureArea().height());
    QCOMPARE(preview.grab(preview.pictureArea()).toImage().pixelColor(2, 2),
             findTheme("dark")->stage);

    exportAs(dialog, "one");
    QTRY_VERIFY_WITH_TIMEOUT(labelsOf(window).contains("Exported one.png"), exportPatience);
    const Frame shown{*window.stage().slide(), *findTheme("dark"), {Step(1)}};
    QCOMPARE(differenceOf(QImage("one.png"), shown.image({1080, 1080})).largest, 0);
  }

  void whatCouldNotBeShownIsTold() {
    const ExportFolder folder;
    TestWindow window("Diamond");
    const Talk talk =
        readTalk(
            R"({"format": 1, "slides": [{"kata": "diamond", "input": "AB"}, {"title": "End"}]})")
            .value()
            .talk;
    ExportDialog dialog({{"Talk", ExportSource::of(talk), "talk", findTheme("light")}}, &window);
    dialog.open();
    openWindow(dialog);
    exportAs(dialog, "talk");
    QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QMessageBox*>() != nullptr, exportPatience);
    QVERIFY(window.findChild<QMessageBox*>()->text().contains("Slide 1"));
  }

  void aStorysPreviewCountsInChaptersThoughOneHasTwoPages() {
    story::Chapter lengthy = saveAt(5, "A");
    lengthy.changes["a.py"] = story::codeOf(Lines(80, "total += 1"));
    const auto story = std::make_shared<const story::Story>(
        story::Story{.chapters = {saveAt(0, "a"), lengthy, saveAt(9, "Ab")}});
    ExportPreview preview;
    preview.setRequest(
        {ExportSource::of({StorySpec{"a", story}}), {.range = StepRange{Step(2), Step(2)}}});
    QTRY_VERIFY(preview.built());
    const BuiltSlide built = preview.built().value().value();
    QCOMPARE(built.slide->ownStep(built.range.last), Step(2));
  }

  void saysPlainlyWhichChoicesIncludeNotes() {
    const ExportFolder folder;
    TestWindow window("Diamond");
    chooseFromMenu(window, {"View", "Theme", "Dark"});
    click(window, "Story");
    ExportDialog& dialog = openExport(window);
    const QString warning = "It includes the presenter's notes";
    choose(dialog, "Format", "PPTX slides");
    QTRY_VERIFY(labelsOf(dialog).contains("It has no notes"));
    choose(dialog, "Contents", "Slides and your notes");
    QVERIFY(labelsOf(dialog).contains(warning));
    choose(dialog, "Format", "HTML that plays");
    QVERIFY(labelsOf(dialog).contains("It has no notes"));
    choose(dialog, "Contents", "Slides and your notes");
    QVERIFY(labelsOf(dialog).contains(warning));
    choose(dialog, "Format", "PDF document");
    choose(dialog, "Contents", "Handout, no notes");
    QVERIFY(labelsOf(dialog).contains("It has no notes"));
    QCOMPARE(control<ExportForm>(dialog).request().settings.theme, findTheme("light"));
    exportAs(dialog, "a");
    QTRY_VERIFY_WITH_TIMEOUT(labelsOf(window).contains("Exported a.pdf"), exportPatience);
    QCOMPARE(pdfPages("a.pdf").size(), 10);
  }

  void asksBeforeASeriesReplacesFiles() {
    const ExportFolder folder;
    writeFile("s-02.svg", "old");
    TestWindow window("Diamond");
    ExportDialog& dialog = openExport(window);
    choose(dialog, "Format", "SVG drawing");
    typeNumber(dialog, "From", "2");
    typeNumber(dialog, "To", "3");
    QCOMPARE(control<QComboBox>(dialog, "Range").currentText(), "Some steps");
    exportAs(dialog, "s.svg");
    QCOMPARE(readFile("s-02.svg"), "old");
    click(control<QMessageBox>(dialog), "Replace");
    QTRY_VERIFY_WITH_TIMEOUT(labelsOf(window).contains("Exported 2 files"), exportPatience);
    QCOMPARE(ExportFolder::entries(), QStringList({"s-02.svg", "s-03.svg"}));
    QVERIFY(readFile("s-02.svg").contains("<svg"));
  }

  void remembersTheChoicesOfEachFormat() {
    TestWindow window("Diamond");
    ExportDialog* dialog = &openExport(window);
    choose(*dialog, "Size", "4K");
    choose(*dialog, "Format", "GIF animation");
    QCOMPARE(control<QSpinBox>(*dialog, "Width").value(), 1280);
    choose(*dialog, "Speed", "2×");
    press(Qt::Key_Escape);

    dialog = &openExport(window);
    QCOMPARE(control<QComboBox>(*dialog, "Speed").currentText(), "2×");
    choose(*dialog, "Format", "PNG picture");
    QCOMPARE(control<QComboBox>(*dialog, "Size").currentText(), "4K");
  }

  void startsFromDefaultsWhereSettingsAreDamaged() {
    for (const QString& key :
         QStringList{"format", "png/size", "png/span", "png/speed", "png/handout"}) {
      QSettings().setValue("export/" + key, "-7");
    }
    QCOMPARE(ExportChoices::lastFormat().ending, "png");
    const ExportChoices choices = ExportChoices::load(ExportChoices::lastFormat());
    QCOMPARE(choices.size, QSize(1920, 1080));
    QCOMPARE(choices.span, ExportChoices::Span::Current);
    QCOMPARE(choices.speed, 1.0);
    QVERIFY(!choices.withNotes);
  }

  void namesALimitBeforeAFileIsChosen() {
    TestWindow window("Snail");
    window.enter("count 50");
    ExportDialog& dialog = openExport(window);
    choose(dialog, "Format", "PDF document");
    QTRY_VERIFY(labelsOf(dialog).contains("limit of 2,000 pages"));
    QVERIFY(!control<QAbstractButton>(dialog, "Export…").isEnabled());
    typeNumber(dialog, "To", "19");
    QVERIFY(labelsOf(dialog).contains("20 pages"));
    QVERIFY(control<QAbstractButton>(dialog, "Export…").isEnabled());
  }

  void cancelsALongExportAndStaysOpen() {
    const ExportFolder folder;
    TestWindow window("Snail");
    window.enter("count 12");
    ExportDialog& dialog = openExport(window);
    choose(dialog, "Format", "GIF animation");
    exportAs(dialog, "long.gif");
    QTRY_VERIFY_WITH_TIMEOUT(control<QProgressBar>(dialog).value() > 0, exportPatience);
    click(dialog, "Cancel");
    QTRY_VERIFY(labelsOf(dialog).contains("nothing was written"));
    QCOMPARE(ExportFolder::entries(), QStringList());
    QVERIFY(control<QAbstractButton>(dialog, "Export…").isEnabled());
  }

  void offersEveryDealOfTheInput() {
    const ExportFolder folder;
    TestWindow window("Poker Hands");
    window.enter("2c | 3d\nAs | 4h");
    ExportDialog& dialog = openExport(window);
    choose(dialog, "What", "The whole input");
    choose(dialog, "Format", "PDF document");
    exportAs(dialog, "deals.pdf");
    QTRY_VERIFY_WITH_TIMEOUT(QFile::exists("deals.pdf"), exportPatience);
    QVERIFY(pdfPages("deals.pdf").join(u' ').contains("White wins"));
    QVERIFY(pdfPages("deals.pdf").back().contains("Black wins"));
  }

  void takesARangeOfATalksSlides() {
    const ExportFolder folder;
    const ExportSource talk{ExportSource::Kind::Talk,
                            {{TextSpec{"One"}}, {TextSpec{"Two"}}, {TextSpec{"Three"}}}};
    ExportDialog dialog({{"The talk", talk, "talk", findTheme("dark"), 3}}, nullptr);
    openWindow(dialog);
    typeNumber(dialog, "From", "2");
    exportAs(dialog, "talk.pdf");
    QTRY_VERIFY_WITH_TIMEOUT(!dialog.isVisible(), exportPatience);
    QCOMPARE(pdfPages("talk.pdf"), QStringList({"Two", "Three"}));
  }

  void copiesThePicture() {
    TestWindow window("Diamond");
    press(Qt::Key_End);
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    const Frame shown{*window.stage().slide(), window.stage().theme(), window.stage().moment()};
    QCOMPARE(differenceOf(QGuiApplication::clipboard()->image(), shown.image({1920, 1080})).largest,
             0);
  }
};

KATASCOPE_TEST(ExportDialogTest)
#include "ExportDialogTest.moc"
