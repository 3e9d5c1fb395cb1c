#include "app/models/story/StoryModel.h"

#include "app/slides/Stories.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::story;

namespace {

double aSecond(Step /*step*/) {
  return 1;
}

} // namespace

class StoryModelTest : public QObject {
  Q_OBJECT

private slots:
  void eachChapterAnswersTheInputButARedShowsItsOwnTest() {
    const SharedStory story = storyOf({"diamond"}).value();
    StoryModel model(story, exhibitsOf(*story), aSecond);
    model.playback().seek(Step(2));
    model.tryOn("B");
    QTRY_VERIFY(model.trial());
    QVERIFY(!model.trial()->passed());
    QVERIFY(model.chapterView().picture == ChapterView::Picture(model.trial()));

    model.playback().forward();
    QTRY_VERIFY(model.trial());
    QVERIFY(model.trial()->passed());
    QVERIFY(model.chapterView().picture == ChapterView::Picture(model.trial()));

    model.playback().forward();
    QTRY_VERIFY(model.trial());
    QVERIFY(model.chapter().phase == Phase::Red);
    QVERIFY(model.chapterView().picture == ChapterView::Picture());
  }

  void anEditDropsTheAnswerOfTheChapterThatWasOnShow() {
    const SharedStory story = storyOf({"diamond"}).value();
    StoryModel model(story, exhibitsOf(*story), aSecond);
    model.playback().seek(Step(3));
    model.tryOn("B");
    QTRY_VERIFY(model.trial() && model.trial()->passed());
    model.setStory(story, Step(0));
    QTRY_VERIFY(model.trial() && !model.trial()->passed());
  }

  void aStoryWithoutExhibitsHasNothingToTry() {
    StoryModel model(storyOf({"diamond"}).value(), nullptr, aSecond);
    model.tryOn("B");
    QVERIFY(!model.version() && !model.isTrying() && !model.trial());
  }
};

KATASCOPE_TEST(StoryModelTest)
#include "StoryModelTest.moc"
