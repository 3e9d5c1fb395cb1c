#include "app/window/practice/PracticeStage.h"

#include "app/slides/Stories.h"
#include "widgets/check/CheckSlide.h"
#include "widgets/practice/LightView.h"
#include "widgets/practice/LightsKey.h"
#include "widgets/story/MessagePicture.h"
#include "widgets/story/StoryWidget.h"

#include <QKeyEvent>

namespace katascope {

using PracticeState = practice::PracticeModel::State;

PracticeStage::PracticeStage(const practice::PracticeModel& model, QWidget* parent)
    : QStackedWidget(parent), model_(model), light_(new LightView) {
  addWidget(light_);
  connect(light_, &LightView::runPicked, this, &PracticeStage::pick);
  connect(&model, &practice::PracticeModel::changed, this, [this] {
    const bool hasNews = model_.state() == PracticeState::Testing || !model_.story();
    pick(hasNews ? std::nullopt : picked_);
  });
  refresh();
}

void PracticeStage::pick(std::optional<Step> run) {
  picked_ = run && model_.story() ? std::optional(model_.story()->chapterOf(*run)) : std::nullopt;
  refresh();
  emit pickChanged();
}

void PracticeStage::showSmallestFailure(bool shown) {
  showsSmallestFailure_ = shown;
  refresh();
}

void PracticeStage::keyPressEvent(QKeyEvent* event) {
  const Step last(model_.story() ? model_.story()->chapterCount() - 1 : 0);
  if (event->key() == Qt::Key_Left) {
    pick(picked_ ? picked_->previous() : last);
  } else if (event->key() == Qt::Key_Right && picked_ && picked_ < last) {
    pick(picked_->next());
  } else if (picked_ && (event->key() == Qt::Key_Right || event->key() == Qt::Key_End ||
                         event->key() == Qt::Key_Escape)) {
    pick(std::nullopt);
  } else {
    QStackedWidget::keyPressEvent(event);
  }
}

void PracticeStage::refresh() {
  const bool hadFocus = currentWidget()->hasFocus();
  light_->setSlide(lightSlide());
  if (picked_) {
    showChange(*picked_);
  }
  setCurrentWidget(picked_ ? static_cast<QWidget*>(change_) : light_);
  setFocusProxy(currentWidget());
  if (hadFocus) {
    setFocus();
  }
}

void PracticeStage::showChange(Step run) {
  auto shown = std::make_shared<story::Story>(*model_.story());
  for (story::Chapter& chapter : shown->chapters) {
    chapter.counterexample = showsSmallestFailure_ ? chapter.counterexample : std::nullopt;
  }
  if (change_ == nullptr) {
    // Asked of the model each time, since the next folder may be of another kata.
    const auto scenes = [this](const Comparison& comparison) {
      const auto own = comparisonScenesOf(*model_.story());
      return own ? own(comparison) : nullptr;
    };
    addWidget(change_ = new story::StoryWidget(shown, scenes));
    connect(change_, &story::StoryWidget::chapterPicked, this, &PracticeStage::pick);
  }
  change_->setStory(shown);
  change_->setMoment({run});
}

std::shared_ptr<const Slide> PracticeStage::lightSlide() const {
  const PracticeState state = model_.state();
  CheckSlide::Content notice{.heading = tr("No run yet"), .caption = tr("Press Run to start.")};
  if (model_.problem()) {
    notice = {.heading = tr("The tests were not run"),
              .picture =
                  std::make_shared<story::MessagePicture>(describe(*model_.problem()), false),
              .caption = tr("Mend this, and then save a file or press Run.")};
  } else if (model_.story()) {
    return std::make_shared<LightSlide>(
        model_.story(), comparisonScenesOf(*model_.story()),
        LightSlide::Look{model_.isOutOfDate(), state == PracticeState::Testing,
                         state == PracticeState::Scoring, showsSmallestFailure_});
  } else if (state == PracticeState::Closed) {
    notice = {.heading = tr("Write the kata yourself"),
              .caption = tr("New practice makes a project with one failing test. Edit it in your "
                            "own editor: each save runs your tests, and lights a light here.")};
  } else if (state == PracticeState::Testing || state == PracticeState::Opening) {
    notice = {.heading = model_.isRunning() ? tr("Running your tests…") : tr("Opening…")};
  }
  notice.picture = notice.picture ? notice.picture : std::make_shared<LightsKey>();
  return std::make_shared<CheckSlide>(notice);
}

} // namespace katascope
