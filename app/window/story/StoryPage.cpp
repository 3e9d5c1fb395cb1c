#include "app/window/story/StoryPage.h"

#include "app/window/story/StoryPanel.h"
#include "app/window/story/TrialBox.h"
#include "core/kata/Text.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TransportBar.h"
#include "widgets/story/StoryWidget.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QSettings>
#include <QVBoxLayout>

namespace katascope {

using story::StoryModel;
using story::StoryWidget;

namespace {

class NoStoryPage : public ModePage {
public:
  explicit NoStoryPage(Preferences& preferences) : ModePage(preferences) {
    mainColumn().addWidget(plainLabel(StoryPage::tr("This kata has no story."), Role::Note), 0,
                           Qt::AlignCenter);
  }
};

void joinStory(StoryModel* model, StoryWidget* widget) {
  QObject::connect(model, &StoryModel::asideChanged, widget, &StoryWidget::setAside);
  QObject::connect(model, &StoryModel::countProgressed, widget, qOverload<>(&QWidget::update));
  const auto markStale = [model, widget] {
    const story::Aside& aside = model->aside();
    widget->setOutOfDate(model->error() && !aside.comparedWith &&
                         std::holds_alternative<story::Aside::Trial>(aside.picture));
  };
  QObject::connect(model, &StoryModel::asideChanged, widget, markStale);
  QObject::connect(model, &StoryModel::trialChanged, widget, markStale);
  QObject::connect(widget, &StoryWidget::chapterPicked, model, &StoryModel::turnTo);
  QObject::connect(widget, &StoryWidget::inputPicked, model, &StoryModel::tryOn);
  QObject::connect(widget, &StoryWidget::comparisonPicked, model, [model](Step step) {
    const bool ends = step == model->aside().comparedWith || step == model->aside().step;
    model->compareWith(ends ? std::nullopt : std::optional(step));
  });
  QObject::connect(widget, &StoryWidget::testPicked, model,
                   [model](int index) { model->show(story::Aside::PickedTest{index}); });
  QObject::connect(widget, &StoryWidget::scorePicked, model, &StoryModel::toggleTable);
}

} // namespace

ModePage* StoryPage::create(const Kata& kata, Preferences& preferences) {
  if (!kata.tellStory) {
    return new NoStoryPage(preferences);
  }
  return new StoryPage(kata, preferences);
}

StoryPage::StoryPage(const Kata& kata, Preferences& preferences)
    : ModePage(preferences), id_(kata.info.id) {
  auto* widget = new StoryWidget(kata.tellStory(), kata.comparison);
  model_ = new StoryModel(
      kata.tellStory(), [slide = widget->slide()](Step step) { return slide->secondsFor(step); },
      this);
  joinStory(model_, widget);
  auto* panel = new StoryPanel(*model_, std::min(kata.info.inputLines, 2));
  sideColumn().addWidget(panel);
  sideColumn().addStretch();
  setStage(widget, model_->playback())->setPositionWords([](Step step, Step last) {
    return tr("Chapter %1 of %2").arg(step.index + 1).arg(last.index + 1);
  });

  addAction(tr("&Copy Code"), QKeySequence::Copy, this, &StoryPage::copyCode);
  addAction(tr("Try &It"), Qt::CTRL | Qt::Key_L, &panel->trialBox(), &TrialBox::edit);
  addAction(tr("Compare with the Code &Before"), Qt::Key_C, this, &StoryPage::toggleComparison);
  addAction(tr("&Table of Mistakes"), Qt::Key_M, model_, &StoryModel::toggleTable);
  model_->playback().seek(Step(QSettings().value(chapterKey()).toInt()));
}

std::optional<SlideSpec> StoryPage::stagedSlide() const {
  return SlideSpec{StorySpec{id_}};
}

void StoryPage::showSlide(const SlideSpec& spec, std::optional<Step> step) {
  model_->show({});
  model_->playback().seek(step.value_or(spec.range ? spec.range->first : Step()));
}

void StoryPage::store() {
  QSettings().setValue(chapterKey(), model_->aside().step.index);
}

void StoryPage::showEvent(QShowEvent* /*event*/) {
  model_->count();
}

void StoryPage::hideEvent(QHideEvent* event) {
  ModePage::hideEvent(event);
  model_->stopCounting();
}

QString StoryPage::chapterKey() const {
  return QStringLiteral("story/%1/step").arg(id_);
}

void StoryPage::toggleComparison() {
  const story::Aside& aside = model_->aside();
  Step before = aside.step;
  while (before.index > 0 && model_->story().at(before).version == model_->chapter().version) {
    before = before.previous();
  }
  model_->compareWith(aside.comparedWith ? std::nullopt : std::optional(before));
}

void StoryPage::copyCode() {
  const std::string code = join(model_->chapter().version->listing().lines(), "\n") + '\n';
  QGuiApplication::clipboard()->setText(QString::fromStdString(code));
  emit noticed(tr("Code copied"));
}

} // namespace katascope
