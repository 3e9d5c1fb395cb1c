#include "app/present/Presenter.h"
#include "app/slides/SlideWords.h"
#include "app/window/talk/SlideList.h"
#include "app/window/talk/TalkController.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QApplication>
#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class TalkPanelTest : public QObject {
  Q_OBJECT

  struct Coach : TestWindow {
    explicit Coach(const QByteArray& given = {}) : TestWindow("Diamond") {
      if (!given.isEmpty()) {
        talks().document().adopt({talkOf(given)}, {});
        QCoreApplication::processEvents();
      }
    }

    const std::vector<TalkSlide>& slides() const { return talk().talk().slides; }
    QString order() const {
      QStringList titles;
      for (const TalkSlide& slide : slides()) {
        titles << titleOf(slide);
      }
      return titles.join(' ');
    }
    QPoint rowAt(int row) const {
      const auto& list = control<SlideList>(*this);
      return list.visualRect(list.model()->index(row, 0)).center();
    }
    void clickRow(int row) const {
      QTest::mouseClick(control<SlideList>(*this).viewport(), Qt::LeftButton, {}, rowAt(row));
    }
    void typeInto(const QString& name, const QString& text) const {
      control(*this, name).setFocus();
      press(Qt::CTRL | Qt::Key_A);
      type(text);
    }
  };

private slots:
  void selectingASlidePreviewsItAndLeavesTheStageAlone() {
    Coach coach(sampleSlides());
    const auto staged = coach.pages().page()->stagedSlide();
    coach.clickRow(1);
    auto& preview = control<StageView>(coach, "Slide preview");
    QTRY_VERIFY(preview.caption().startsWith("B is letter 2"));
    press(Qt::Key_Right);
    QCOMPARE(preview.moment().step, Step(1));
    press(Qt::Key_Down);
    QTRY_COMPARE(preview.moment().step, Step(2));
    QVERIFY(labelsOf(coach).contains("Preview of slide 3"));
    coach.preferences().setReducedMotion(true);
    press(Qt::Key_Right);
    QVERIFY(preview.moment().atRest());
    press(Qt::Key_Escape);
    QVERIFY(!preview.isVisible());
    QCOMPARE(coach.pages().page()->stagedSlide(), staged);
  }

  void theConsoleCountsDown() {
    Coach coach(sampleSlides());
    chooseFromMenu(coach, {"Talk", "Count Down on the Console…"});
    openWindow(control<QDialog>(coach));
    type("25\n");
    openWindow(coach);
    click(coach, "Present");
    QVERIFY(labelsOf(showOf(coach).console()).contains(QRegularExpression("2[45]:\\d\\d left")));

    using namespace std::chrono_literals;
    QCOMPARE(Countdown::from("25").value().left({}, 26min), -60s);
    QCOMPARE(Countdown::from("0:10").value().left({23, 50}, 1h), 1200s);
    QCOMPARE(Countdown::from("14:30").value().left({14, 31}, 0s), -60s);
    QVERIFY(!Countdown::from("").value().left({}, 0s));
    QVERIFY(!Countdown::from("soon") && !Countdown::from("25:00") && !Countdown::from("-5"));
  }

  void buildsSavesReopensAndPresentsATalk() {
    const QTemporaryDir folder;
    Talk built;
    {
      Coach coach;
      coach.enter("b");
      chooseFromButton(coach, "Options", {"Mirror lines", "Shown"});
      press(Qt::CTRL | Qt::Key_K);
      press(Qt::CTRL | Qt::Key_T);
      QTRY_COMPARE(coach.slides().size(), 1U);
      click(coach, "Story");
      click(coach, "Add to talk");
      QTRY_COMPARE(coach.slides().size(), 2U);
      QTRY_VERIFY(control(coach, "To").isEnabled());
      coach.typeInto("From", "3\n");
      coach.typeInto("To", "5\n");
      coach.typeInto("Notes", "Go slowly.");
      QCOMPARE(coach.size(), QSize(1024, 700));
      press(Qt::CTRL | Qt::Key_S);
      answerFileDialog(coach, folder.filePath("mine"));
      QVERIFY(!coach.isWindowModified());
      built = coach.talk().talk();
    }
    const auto& kata = std::get<KataSpec>(built.slides[0].spec.content);
    QCOMPARE(kata.input.options.at("mirrors"), "yes");
    QCOMPARE(kata.panes, (Panes{false, true}));
    QCOMPARE(built.slides[0].expect, " A \nB B\n A ");
    QCOMPARE(built.slides[1].spec,
             (SlideSpec{StorySpec{"diamond"}, StepRange{Step(2), Step(4)}, "Go slowly."}));

    Coach coach;
    press(Qt::CTRL | Qt::Key_O);
    answerFileDialog(coach, folder.filePath("mine.kata"));
    QTRY_COMPARE(coach.talk().talk(), built);
    click(coach, "Present");
    Presenter& presenter = showOf(coach);
    QVERIFY(presenter.audience().screen() != presenter.console().screen());
    for (int click = 0; click < 5; ++click) {
      press(Qt::Key_PageDown);
    }
    QCOMPARE(showOf(coach).show().place(), (ShowPosition{1, Step(2)}));
    QVERIFY(control<QPlainTextEdit>(presenter.console(), "Notes")
                .toPlainText()
                .startsWith("Go slowly."));
  }

  void undoesAndRedoesEveryKindOfEdit() {
    Coach coach("{'title': 'a'}, {'title': 'b'}, {'title': 'c'}");
    const Talk original = coach.talk().talk();
    coach.clickRow(0);
    press(Qt::CTRL | Qt::Key_Down);
    QCOMPARE(coach.order(), "b a c");
    click(coach, "Duplicate");
    QCOMPARE(coach.order(), "b a a c");
    QWidget* rows = control<SlideList>(coach).viewport();
    QTest::mousePress(rows, Qt::LeftButton, {}, coach.rowAt(3));
    QTest::mouseMove(rows, coach.rowAt(0) - QPoint(0, 15));
    QTest::mouseRelease(rows, Qt::LeftButton, {}, coach.rowAt(0));
    QCOMPARE(coach.order(), "c b a a");
    press(Qt::Key_Delete);
    QCOMPARE(coach.order(), "b a a");
    coach.typeInto("Notes", "Several words");
    coach.typeInto("Talk", "Mine");
    chooseFromMenu(coach, {"Talk", "Theme", "Light"});
    const Talk edited = coach.talk().talk();
    QCOMPARE(edited.title + edited.theme + edited.slides[0].spec.notes, "MinelightSeveral words");

    control(coach, "Notes").setFocus();
    for (int edit = 0; edit < 7; ++edit) {
      QVERIFY(coach.isWindowModified());
      press(Qt::CTRL | Qt::Key_Z);
    }
    QCOMPARE(coach.talk().talk(), original);
    QVERIFY(!coach.isWindowModified());
    for (int edit = 0; edit < 7; ++edit) {
      press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    }
    QCOMPARE(coach.talk().talk(), edited);
  }

  void addsATextSlideAndWarnsWhenItIsTooFull() {
    Coach coach;
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    auto& dialog = control<QDialog>(coach);
    openWindow(dialog);
    type("Why");
    auto& text = control<QPlainTextEdit>(dialog, "Text");
    text.insertPlainText(QString("- item\n").repeated(40));
    QVERIFY(labelsOf(dialog).contains("cut off"));
    coach.typeInto("Text", "*Because*");
    QVERIFY(!labelsOf(dialog).contains("cut off"));
    click(dialog, "OK");
    QCOMPARE(coach.slides().at(0).spec, (SlideSpec{TextSpec{"Why", "*Because*"}}));
    const QModelIndex first = control<SlideList>(coach).model()->index(0, 0);
    QTRY_VERIFY(!first.data(Qt::DecorationRole).value<QImage>().isNull());
  }

  void putsASlideOnTheStageAndTakesItBackChanged() {
    Coach coach(
        "{'kata': 'snail', 'input': 'count 2', 'steps': [3, 4], 'notes': 'Mine', 'expect': 'old'}");
    coach.clickRow(0);
    press(Qt::Key_Return);
    QCOMPARE(coach.playback().step(), Step(3));
    coach.enter("count 60");
    chooseFromMenu(coach, {"Talk", "Selected Slide", "Replace with the Stage"});
    QTRY_COMPARE(coach.order(), "Snail: count 60");
    QCOMPARE(coach.slides()[0].spec.notes, "Mine");
    QVERIFY2(!coach.slides()[0].expect, "That answer has over 10,000 characters");
  }

  void refusesTheSlideThatWouldPassTheLimit() {
    Coach coach(QByteArray("{'title': 'a'},").repeated(maxTalkSlides).chopped(1));
    click(coach, "Add to talk");
    QVERIFY(answerMessage(coach, "OK").contains("1,000 slides"));
    QVERIFY(!coach.isWindowModified());
  }

  void keepsThePlaceOverEscEvenIfTheTalkIsEdited() {
    Coach coach(sampleSlides());
    press(Qt::Key_F5);
    showOf(coach).show().goTo({1, Step(3)});
    showOf(coach);
    press(Qt::Key_Escape);
    QVERIFY(!coach.talks().shows().presenter());
    openWindow(coach);
    click(coach, "Move Down");
    press(Qt::Key_F5);
    QCOMPARE(showOf(coach).show().place(), (ShowPosition{2, Step(3)}));
    press(Qt::Key_Escape);
    openWindow(coach);
    press(Qt::CTRL | Qt::Key_F5);
    QCOMPARE(showOf(coach).show().place(), ShowPosition());
  }

  void presentsTheStageWhenThereIsNoTalk() {
    Coach coach;
    coach.playback().seek(Step(2));
    press(Qt::Key_F5);
    QCOMPARE(showOf(coach).audience().stage().caption(), coach.stage().caption());
    press(Qt::Key_PageDown);
    press(Qt::Key_Escape);
    QCOMPARE(coach.playback().step(), Step(3));
    QVERIFY(coach.slides().empty());
  }

  void aShowOutlivesThePageOfItsStory() {
    Coach coach;
    click(coach, "Story");
    coach.talks().setInWindows(true);
    press(Qt::Key_F5);
    Presenter& show = showOf(coach);
    const QPointer<ModePage> page = coach.pages().page();
    openWindow(coach);
    choose(coach, "Story", "Recycled tests · Python");
    QTRY_VERIFY(!page);
    openWindow(show.console());
    press(Qt::Key_PageDown);
    press(Qt::Key_Escape);
    QCOMPARE(coach.playback().step(), Step(0));
  }

  void rehearsesAndSelectsTheSlideThatFails() {
    Coach coach("{'title': 'a'}, {'kata': 'diamond', 'input': 'A', 'expect': 'B'}");
    click(coach, "Rehearse");
    const auto& dialog = control<QDialog>(coach);
    QTRY_VERIFY(labelsOf(dialog).contains("Slides that failed: 1 of 2."));
    QVERIFY(control<QListWidget>(dialog).item(1)->text().contains("expected \"B\""));
    QCOMPARE(coach.talks().document().currentRow(), 1);
  }
};

KATASCOPE_TEST(TalkPanelTest)
#include "TalkPanelTest.moc"
