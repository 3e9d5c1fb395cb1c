#include "app/models/story/StoryModel.h"

#include "tests/support/Test.h"

#include <QSignalSpy>

#include <thread>

using namespace katascope;
using namespace katascope::story;

namespace {

/// A count that goes on until it is cancelled.
struct EndlessCount {
  std::atomic<int> started = 0;
  std::atomic<int> cancelled = 0;

  Chapter chapter(const std::string& answer) {
    const auto trial = [answer](std::string_view input) {
      return Outcome{{std::string(input), "right", answer}};
    };
    return {.version = std::make_shared<Version>("", trial, [this](const Progress& progress) {
              for (++started; progress(0.5);) {
                std::this_thread::yield();
              }
              ++cancelled;
              return std::optional<Score>();
            })};
  }
};

double aSecond(Step /*step*/) {
  return 1;
}

} // namespace

class StoryModelTest : public QObject {
  Q_OBJECT

private slots:
  void leavingTheCodeCancelsItsCount() {
    EndlessCount count;
    const Chapter shared = count.chapter("");
    const Story story{.chapters = {count.chapter(""), shared, shared}};
    StoryModel model(story, aSecond);
    QSignalSpy progressed(&model, &StoryModel::countProgressed);
    model.playback().seek(Step(2));
    QTRY_VERIFY(count.started == 1 && !progressed.isEmpty());

    model.playback().seek(Step(1));
    QVERIFY(!QTest::qWaitFor([&] { return count.cancelled > 0; }, 50));
    model.playback().seek(Step(0));
    QTRY_VERIFY(count.cancelled > 0);
    QVERIFY(model.isCounting());
    QVERIFY(!shared.version->knownScore());
  }

  void eachChapterAnswersTheInputButShowsItsOwnPicture() {
    EndlessCount count;
    const Story story{.chapters = {count.chapter("wrong"), count.chapter("right")}};
    StoryModel model(story, aSecond);
    model.tryOn("Q");
    QTRY_VERIFY(model.trial());
    QVERIFY(!model.trial()->passed());
    QVERIFY(model.aside().picture == Aside::Picture(model.trial()));

    model.playback().forward();
    QTRY_VERIFY(model.trial());
    QVERIFY(model.trial()->passed());
    QVERIFY(model.aside().picture == Aside::Picture());
  }
};

KATASCOPE_TEST(StoryModelTest)
#include "StoryModelTest.moc"
