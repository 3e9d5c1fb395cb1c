#include "app/present/Autopilot.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"

#include <ranges>

using namespace katascope;
using namespace katascope::test;
using namespace std::chrono_literals;

class ShowTest : public QObject {
  Q_OBJECT

  static ShowPosition placeOf(const Show& show) {
    return QTest::qWaitFor([&] { return !show.isWaiting(); }) ? show.place() : ShowPosition{-1};
  }

private slots:
  void backUndoesNextThroughTheWholeTalk() {
    const std::vector<ShowPosition> places{{0, Step(0)}, {1, Step(0)}, {1, Step(1)}, {1, Step(2)},
                                           {1, Step(3)}, {1, Step(4)}, {2, Step(2)}, {2, Step(3)},
                                           {2, Step(4)}, {3, Step(2)}, {3, Step(3)}};
    Show show(talkOf(sampleSlides()), {});
    for (const ShowPosition place : places) {
      QCOMPARE(placeOf(show), place);
      show.next();
    }
    for (const ShowPosition place : std::views::reverse(places)) {
      QCOMPARE(placeOf(show), place);
      show.back();
    }
    QCOMPARE(placeOf(show), places.front());
  }

  void keepsPressesThatComeBeforeTheirSlidesAreBuilt() {
    Show show(talkOf(QByteArray("{'kata': 'diamond', 'input': 'A'},").repeated(30).chopped(1)), {});
    for (int press = 0; press < 70; ++press) {
      show.next();
    }
    show.back();
    show.back();
    QCOMPARE(placeOf(show), (ShowPosition{22, Step(2)}));
  }

  void goesBackAndHomeWithoutWaitingForASlowSlide() {
    for (const bool home : {false, true}) {
      Show show(talkOf("{'title': 'a'}, {'title': 'b'}"), {});
      // When the first slide has just come, the second has not.
      connect(
          &show, &Show::slideChanged, this,
          [&] {
            show.next();
            show.next();
            QVERIFY(show.isWaiting());
            home ? show.goTo({}) : show.back();
            home ? show.goTo({}) : show.back();
            QVERIFY(!show.isWaiting());
            QCOMPARE(show.place(), ShowPosition());
          },
          Qt::SingleShotConnection);
      QCOMPARE(placeOf(show), ShowPosition());
    }
  }

  void buildsTheNextSlideAheadOfNeed() {
    Show show(talkOf(sampleSlides()), {});
    QTRY_VERIFY(show.following());
    show.next();
    QVERIFY(!show.isWaiting());
    QCOMPARE(show.place().slide, 1);
  }

  void playsToTheEndOfTheSlideAndNoFurther() {
    Show show(talkOf(sampleSlides()), {1});
    show.togglePlay();
    QTRY_VERIFY(show.playback().isPlaying());
    show.playback().advance(1h);
    QCOMPARE(show.place(), (ShowPosition{1, Step(4)}));
  }

  void goesOnPastASlideThatCannotBeBuilt() {
    Show show(talkOf("{'kata': 'diamond', 'input': '7'}, {'title': 'After'}"), {});
    QCOMPARE(placeOf(show).slide, 0);
    QVERIFY(show.current()->built.slide->caption({}).contains("cannot be shown"));
    show.next();
    QCOMPARE(placeOf(show).slide, 1);
  }

  void loopsUnattendedAndWaitsForAVisitor() {
    Show show(talkOf(sampleSlides()), {});
    Autopilot autopilot(show);
    std::vector<ShowPosition> visited{placeOf(show)};
    for (int tick = 0; tick < 5000 && visited.size() < 13; ++tick) {
      autopilot.advance(100ms);
      show.playback().advance(100ms);
      if (placeOf(show) != visited.back()) {
        visited.push_back(show.place());
      }
    }
    QCOMPARE(visited.size(), 13U);
    QCOMPARE(visited[10], (ShowPosition{3, Step(3)}));
    QCOMPARE(visited[11], ShowPosition());

    autopilot.yieldToVisitor();
    QVERIFY(!autopilot.advance(Autopilot::visitorsTime));
    QVERIFY(autopilot.advance(1min));
  }
};

KATASCOPE_TEST(ShowTest)
#include "ShowTest.moc"
