#include "app/models/Playback.h"

#include "app/models/PlaybackClock.h"
#include "tests/support/Test.h"

#include <QSignalSpy>
#include <QTimer>

using namespace katascope;
using namespace std::chrono_literals;

class PlaybackTest : public QObject {
  Q_OBJECT

  struct Loaded : Playback {
    explicit Loaded(int last = 9) {
      load({Step(0), Step(last)}, [](Step) { return 1.0; });
    }
  };

private slots:
  void playsToTheEndAndSaysSoOnce() {
    Loaded playback;
    const QSignalSpy finished(&playback, &Playback::finished);
    playback.play();
    playback.advance(2350ms);
    QCOMPARE(playback.moment().step, Step(3));
    QCOMPARE(playback.moment().fraction, 0.5);
    playback.advance(60s);
    playback.advance(60s);
    QCOMPARE(playback.moment(), Moment{Step(9)});
    QCOMPARE(finished.count(), 1);
    playback.play();
    QCOMPARE(playback.moment().step, Step(0));
  }

  void backIsTheSameMotionReversed() {
    Loaded playback;
    playback.forward();
    playback.advance(200ms);
    const Moment outward = playback.moment();
    playback.advance(1s);
    playback.back();
    playback.advance(500ms);
    QCOMPARE(playback.moment().step, outward.step);
    QCOMPARE(playback.moment().fraction, outward.fraction);
    playback.advance(1s);
    QCOMPARE(playback.moment(), Moment{Step(0)});
  }

  void dropsNoPressHoweverFast() {
    Loaded playback;
    int expected = 0;
    for (const char key : std::string_view("<>>><<>><><<<<>>>>>>>>>>><")) {
      key == '>' ? playback.forward() : playback.back();
      expected = std::clamp(expected + (key == '>' ? 1 : -1), 0, 9);
      playback.advance(10ms);
      QCOMPARE(playback.step(), Step(expected));
    }
    playback.advance(1s);
    QCOMPARE(playback.moment(), Moment{Step(8)});
  }

  void pauseCompletesTheStepUnderWay() {
    Loaded playback;
    playback.play();
    playback.advance(1100ms);
    playback.pause();
    playback.advance(10s);
    QCOMPARE(playback.moment(), Moment{Step(2)});
    QVERIFY(!playback.isMoving());
  }

  void finishesSixteenMillionStepsInSeconds() {
    Loaded playback(16'000'000);
    playback.setSpeed(playback.speeds().back());
    playback.play();
    for (int frame = 0; frame < 5 * 60; ++frame) {
      playback.advance(17ms);
    }
    QCOMPARE(playback.moment(), Moment{Step(16'000'000)});
    playback.load({Step(0), Step(9)}, [](Step) { return 1.0; });
    QCOMPARE(playback.speed(), 1.0);
  }

  void reducedMotionShowsOnlyWholeSteps() {
    Loaded playback;
    playback.setReducedMotion(true);
    playback.forward();
    QCOMPARE(playback.moment(), Moment{Step(1)});
    playback.play();
    playback.advance(100ms);
    QCOMPARE(playback.moment(), Moment{Step(2)});
  }

  void theClockRunsOnlyWhileSomethingMoves() {
    Loaded playback(2);
    driveInRealTime(playback);
    const auto* timer = playback.findChild<QTimer*>();
    QVERIFY(!timer->isActive());
    playback.setSpeed(100);
    playback.play();
    QTRY_COMPARE(playback.moment(), Moment{Step(2)});
    QTRY_VERIFY(!timer->isActive());
  }
};

KATASCOPE_TEST(PlaybackTest)
#include "PlaybackTest.moc"
