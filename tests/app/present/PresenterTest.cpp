#include "app/present/Presenter.h"

#include "app/present/sheets/KeysSheet.h"
#include "app/present/sheets/Overview.h"
#include "app/present/whatif/WhatIf.h"
#include "app/system/Display.h"
#include "tests/support/Controls.h"
#include "tests/support/Frames.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "widgets/kata/KataWidget.h"
#include "widgets/stage/Miniature.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSignalSpy>

using namespace katascope;
using namespace katascope::test;

class PresenterTest : public QObject {
  Q_OBJECT

  struct Giving : Presenter {
    explicit Giving(ShowPosition start = {}, ShowLayout layout = ShowLayout::FullScreen)
        : Presenter(talkOf(sampleSlides()), {layout}, {start}) {
      settle(*this);
      openWindow(console().isVisible() ? static_cast<QWidget&>(console()) : audience());
    }

    ShowPosition place() {
      settle(*this);
      return show().place();
    }
    QImage picture() {
      settle(*this);
      return audience().grab().toImage();
    }
  };

  /// Qt smooths a large letter a shade differently once the console has painted it scaled.
  static bool looksLike(const QImage& seen, const QImage& wanted) {
    return std::ranges::equal(std::span(seen.constBits(), seen.sizeInBytes()),
                              std::span(wanted.constBits(), wanted.sizeInBytes()),
                              [](int a, int b) { return std::abs(a - b) <= 24; });
  }

  static QRect laptop() { return QGuiApplication::screens().at(0)->geometry(); }
  static QRect projector() { return QGuiApplication::screens().at(1)->geometry(); }

private slots:
  void fillsTheProjectorAndSwapsWithOneKey() {
    Giving giving;
    QVERIFY(giving.audience().isFullScreen());
    QCOMPARE(giving.audience().geometry(), projector());
    QCOMPARE(giving.audience().stage().size(), projector().size());
    QCOMPARE(giving.audience().stage().cursor().shape(), Qt::BlankCursor);
    QCOMPARE(giving.console().geometry(), laptop());
    press(Qt::Key_S);
    QTRY_COMPARE(giving.audience().geometry(), laptop());
    QTRY_COMPARE(giving.console().geometry(), projector());
  }

  void followsAScreenThatIsUnpluggedAndPluggedInAgain() {
    Giving giving({1, Step(3)});
    QScreen* second = QGuiApplication::screens().at(1);
    emit qGuiApp->screenRemoved(second);
    QTRY_COMPARE(giving.audience().geometry(), laptop());
    QVERIFY(!giving.console().isVisible());
    emit qGuiApp->screenAdded(second);
    QTRY_COMPARE(giving.audience().geometry(), projector());
    QVERIFY(giving.console().isVisible());
    QCOMPARE(giving.place(), (ShowPosition{1, Step(3)}));
  }

  void keepsTwoWindowsApartOnOneScreen() {
    Giving giving({1, Step(3)}, ShowLayout::Windows);
    emit qGuiApp->screenRemoved(QGuiApplication::screens().at(1));
    press(Qt::Key_V);
    press(Qt::Key_V);
    QVERIFY(laptop().contains(giving.audience().geometry()) &&
            laptop().contains(giving.console().geometry()));
    QVERIFY(!giving.audience().geometry().intersects(giving.console().geometry()));
    openWindow(giving.console());
    press(Qt::Key_W);
    for (const QPushButton* button : giving.console().findChildren<QPushButton*>()) {
      QTRY_VERIFY2(!button->isVisible() || button->width() >= button->sizeHint().width(),
                   qPrintable(button->text()));
    }
  }

  void takesAClickersBlankButtonOnAnyLayout() {
    const auto usFullStop = static_cast<quint32>(scanCodeOfQ() + 36);
    Giving giving;
    const QImage slide = giving.picture();
    // French, Turkish, Russian and Dvorak.
    for (const int key : {int(Qt::Key_Colon), int(Qt::Key_Ccedilla), 0x42E, int(Qt::Key_V)}) {
      for (const bool blank : {true, false}) {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, usFullStop, 0, 0);
        QCoreApplication::sendEvent(&giving.audience(), &event);
        QVERIFY(looksLike(giving.picture(), slide) != blank);
      }
    }
    QVERIFY(giving.audience().isFullScreen());
  }

  void becomesTwoOrdinaryWindowsForAVideoCall() {
    Giving giving;
    press(Qt::Key_V);
    QVERIFY(giving.audience().isVisible() && !giving.audience().isFullScreen());
    QVERIFY(giving.console().isVisible() && !giving.console().isFullScreen());
    QVERIFY(giving.audience().windowTitle() != giving.console().windowTitle());
  }

  void aStandComesBackFromWindowsWithNoConsole() {
    Giving giving({}, ShowLayout::Stand);
    press(Qt::Key_V);
    openWindow(giving.console());
    press(Qt::Key_V);
    QVERIFY(giving.audience().isFullScreen() && !giving.console().isVisible());
  }

  void leavesItsKeysToACellThatIsBeingEdited() {
    Giving giving({2, Step(2)}, ShowLayout::Stand);
    press(Qt::Key_W);
    auto& stage = control<KataWidget>(giving.audience());
    const QPoint cell = stage.pictureArea().main.center().toPoint() - QPoint(40, 120);
    QTest::mouseDClick(giving.audience().windowHandle(), Qt::LeftButton, {},
                       stage.mapTo(&giving.audience(), cell));
    auto& editor = control<QLineEdit>(stage, "Cell value");
    type("-1.b");
    QCOMPARE(editor.text(), "-1.b");
    press(Qt::Key_Escape);
    QVERIFY(!editor.isVisible() && stage.isVisible());
  }

  void tellsThePresenterWhatIsNowAndNext() {
    Giving giving;
    const auto notes = [&] {
      return control<QPlainTextEdit>(giving.console(), "Notes").toPlainText();
    };
    QCOMPARE(notes(), "Say <b>hello</b>.");
    QVERIFY(labelsOf(giving.console()).contains("Next slide\n"));
    QVERIFY(labelsOf(giving.console()).contains(QRegularExpression("00:0\\d\n\\d\\d:\\d\\d")));
    click(giving.console(), "Next");
    click(giving.console(), "Next");
    settle(giving);
    QVERIFY(labelsOf(giving.console()).contains("Slide 2 of 4  ·  Step 1 of 4"));
    QCOMPARE(giving.console().now().moment(), Moment{Step(1)});
    QCOMPARE(giving.console().next().moment(), Moment{Step(2)});
    QVERIFY(
        labelsOf(giving.console()).contains(giving.audience().stage().slide()->caption(Step(2))));
    press(Qt::Key_End);
    settle(giving);
    QVERIFY(labelsOf(giving.console()).contains("End of the talk"));
    QVERIFY2(!notes().isEmpty(), "A chapter has notes of its own");
  }

  void takesAClickersKeysInAnyWindow() {
    Giving giving({1});
    QWidget other;
    for (QWidget* window :
         std::initializer_list<QWidget*>{&giving.audience(), &giving.console(), &other}) {
      openWindow(*window);
      for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space}) {
        press(key);
      }
      QCOMPARE(giving.place(), (ShowPosition{1, Step(4)}));
      for (const Qt::Key key :
           {Qt::Key_PageUp, Qt::Key_Left, Qt::Key_F5, Qt::Key_Up, Qt::Key_Backspace}) {
        press(key);
      }
      QCOMPARE(giving.place(), (ShowPosition{1, Step(0)}));
    }
  }

  void blanksAndComesBackToTheSameStep() {
    Giving giving({1, Step(2)});
    const QImage before = giving.picture();
    QImage black = before;
    black.fill(Qt::black);
    for (const auto& [blank, back] :
         {std::pair{Qt::Key_Period, Qt::Key_Period}, std::pair{Qt::Key_B, Qt::Key_PageDown}}) {
      press(blank);
      QCOMPARE(giving.picture(), black);
      press(back);
      QVERIFY(looksLike(giving.picture(), before));
    }
  }

  void lightsWhatThePointerIsOnInTheConsole() {
    Giving giving;
    const QImage plain = giving.picture();
    press(Qt::Key_L);
    const Miniature& now = giving.console().now();
    QTest::mouseMove(giving.console().windowHandle(),
                     now.mapTo(&giving.console(), QPoint(now.width() / 10, now.height() / 10)));
    const QImage lit = giving.picture();
    QCOMPARE(lit.pixelColor(192, 108), plain.pixelColor(192, 108));
    QVERIFY(lit.pixelColor(1700, 950).value() < plain.pixelColor(1700, 950).value());
    press(Qt::Key_Escape);
    QVERIFY(looksLike(giving.picture(), plain));
  }

  void jumpsByTheOverviewWhichTheAudienceDoesNotSee() {
    Giving giving;
    press(Qt::Key_O);
    QCOMPARE(control<Overview>(giving.console()).model()->rowCount(), 4);
    press(Qt::Key_PageDown);
    press(Qt::Key_Right);
    QCOMPARE(giving.place(), ShowPosition());
    press(Qt::Key_Return);
    QCOMPARE(giving.place(), (ShowPosition{2, Step(2)}));
    press(Qt::Key_O);
    auto& overview = control<Overview>(giving.console());
    QTest::mouseClick(overview.viewport(), Qt::LeftButton, {},
                      overview.visualRect(overview.model()->index(1, 0)).center());
    QCOMPARE(giving.place(), (ShowPosition{1, Step(0)}));
    QVERIFY(!overview.isVisible());
  }

  void listsItsKeysAndLeavesOnlyWhenNothingIsOpen() {
    Giving giving({}, ShowLayout::Stand);
    const QSignalSpy ended(&giving, &Presenter::ended);
    press(Qt::SHIFT | Qt::Key_Question);
    QVERIFY(
        control<StageView>(giving.audience(), "Keys").caption().contains("Blank the screen: B"));
    QCOMPARE(layoutFaults(KeysSheet(), {}), QStringList());
    press(Qt::Key_Escape);
    QCOMPARE(ended.count(), 0);
    press(Qt::Key_Escape);
    QCOMPARE(ended.count(), 1);
  }

  void scrollsAStorysCodeUntilTheNextStep() {
    Presenter presenter(talkOf("{'story': 'snail', 'chapters': [18, 19]}"), {});
    openWindow(presenter.audience());
    const auto showsTheTop = [&] {
      settle(presenter);
      presenter.audience().stage().repaint();
      return presenter.audience().stage().paintedText().shows(
          "case Right: return {row, column + 1};");
    };
    QVERIFY(!showsTheTop());
    for (int presses = 0; presses < 30; ++presses) {
      press(Qt::ALT | Qt::Key_Up);
    }
    QVERIFY(showsTheTop());
    QCOMPARE(presenter.console().now().slide(), presenter.audience().stage().slide());
    press(Qt::Key_Right);
    press(Qt::Key_Left);
    QVERIFY(!showsTheTop());
  }

  void whatIfOnAStoryRunsThatChaptersCode() {
    Presenter presenter(talkOf("{'story': 'diamond', 'chapters': [6, 6]}"),
                        {.layout = ShowLayout::Stand});
    openWindow(presenter.audience());
    settle(presenter);
    press(Qt::Key_W);
    type("e");
    QTRY_VERIFY(labelsOf(presenter.audience()).contains("Chapter 6 gets this wrong"));
    auto& stage = control<StageView>(presenter.audience());
    stage.repaint();
    QVERIFY(stage.paintedText().shows("Try it: E"));
    QVERIFY(!labelsOf(presenter.audience()).contains("For the presenter"));
  }

  void triesTheRoomsInputAndReturnsToTheTalkAsItWas() {
    for (const ShowLayout layout : {ShowLayout::FullScreen, ShowLayout::Stand}) {
      Giving giving({1, Step(2)}, layout);
      const auto shown = [&] {
        auto& stage = control<StageView>(giving.audience());
        const int width = stage.grab().width();
        return stage.paintedText().texts() << QString::number(width);
      };
      const QStringList before = shown();
      press(Qt::Key_W);
      auto& stage = control<KataWidget>(giving.audience());
      QCOMPARE(stage.moment().step, Step(2));
      type("s");
      QVERIFY(stage.caption().startsWith("S is letter 19"));
      Playback& playback = control<WhatIf>(*QApplication::activeWindow()).playback();
      QVERIFY(playback.isPlaying());
      press(Qt::Key_PageDown);
      QCOMPARE(playback.step(), Step(1));
      press(Qt::Key_Escape);
      QCoreApplication::processEvents();
      QCOMPARE(shown(), before);
      press(Qt::Key_Right);
      QCOMPARE(giving.place(), (ShowPosition{1, Step(3)}));
    }
  }
};

KATASCOPE_TEST(PresenterTest)
#include "PresenterTest.moc"
