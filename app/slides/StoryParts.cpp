#include "app/slides/StoryParts.h"

#include "app/slides/Stories.h"
#include "app/stories/StoryLibrary.h"

namespace katascope {

StoryParts assembleStory(const StorySpec& spec, QWidget* owner) {
  using story::StoryModel;
  using story::StoryWidget;
  const SharedStory story = storyOf(spec).value();
  auto* widget = new StoryWidget(story, comparisonScenesOf(*story), owner);
  auto* model = new StoryModel(
      story, exhibitsOf(*story), [widget](Step step) { return widget->slide()->secondsFor(step); },
      owner);

  QObject::connect(&model->playback(), &Playback::moved, widget, &StoryWidget::setMoment);
  QObject::connect(model, &StoryModel::storyChanged, widget, &StoryWidget::setStory);
  QObject::connect(model, &StoryModel::chapterViewChanged, widget, &StoryWidget::setChapterView);
  const auto markStale = [model, widget] {
    const story::ChapterView& chapterView = model->chapterView();
    widget->setOutOfDate(model->error() && !chapterView.comparedWith &&
                         std::holds_alternative<story::ChapterView::Trial>(chapterView.picture));
  };
  QObject::connect(model, &StoryModel::chapterViewChanged, widget, markStale);
  QObject::connect(model, &StoryModel::trialChanged, widget, markStale);

  QObject::connect(widget, &StoryWidget::chapterPicked, model, &StoryModel::turnTo);
  QObject::connect(widget, &StoryWidget::inputPicked, model, &StoryModel::tryOn);
  QObject::connect(widget, &StoryWidget::comparisonPicked, model, [model](Step step) {
    const bool ends =
        step == model->chapterView().comparedWith || step == model->chapterView().step;
    model->compareWith(ends ? std::nullopt : std::optional(step));
  });
  QObject::connect(widget, &StoryWidget::testPicked, model,
                   [model](int index) { model->show(story::ChapterView::PickedTest{index}); });
  QObject::connect(widget, &StoryWidget::scorePicked, model, &StoryModel::toggleTable);
  return {model, widget};
}

} // namespace katascope
