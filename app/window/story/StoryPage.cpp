#include "app/window/story/StoryPage.h"

#include "app/input/StoryPanel.h"
#include "app/input/TrialBox.h"
#include "app/slides/Stories.h"
#include "app/slides/StoryParts.h"
#include "core/kata/Text.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TransportBar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QSettings>
#include <QVBoxLayout>

namespace katascope {

using story::StoryModel;

namespace {

/// The kata's own first, then those that have no kata.
QStringList storiesFor(const Kata& kata) {
  QStringList names = storiesByKata();
  names.removeIf([&](const QString& name) {
    const Kata* own = kataOf(*storyOf({name}).value());
    return own != nullptr && own != &kata;
  });
  return names;
}

} // namespace

ModePage* StoryPage::create(const Kata& kata, Preferences& preferences) {
  const QStringList names = storiesFor(kata);
  if (names.isEmpty()) {
    return new EmptyPage(tr("This kata has no story."), preferences);
  }
  return new StoryPage({names.front()}, kata, preferences);
}

StoryPage::StoryPage(const StorySpec& spec, const Kata& kata, Preferences& preferences)
    : ModePage(preferences), spec_(spec) {
  const StoryParts parts = assembleStory(spec, this);
  model_ = parts.model;
  offerOtherStories(kata);
  auto* panel = new StoryPanel(*model_, std::min(kata.info.inputLines, 2));
  sideColumn().addWidget(panel);
  addNotes();
  sideColumn().addStretch();
  setStage(parts.widget, model_->playback())->setPositionWords([](Step step, Step last) {
    return tr("Chapter %1 of %2").arg(step.index + 1).arg(last.index + 1);
  });

  addAction(tr("&Copy Code"), QKeySequence::Copy, this, &StoryPage::copyCode);
  addAction(tr("Try &It"), Qt::CTRL | Qt::Key_L, &panel->trialBox(), &TrialBox::edit);
  addAction(tr("Compare with the Code &Before"), Qt::Key_C, this, &StoryPage::toggleComparison);
  addAction(tr("&Table of Mistakes"), Qt::Key_M, model_, &StoryModel::toggleTable);
  model_->playback().seek(Step(QSettings().value(chapterKey()).toInt()));
}

void StoryPage::addNotes() {
  QLabel* notes = plainLabel(QString::fromStdString(model_->chapter().notes));
  notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
  notes->setFocusPolicy(Qt::NoFocus);
  addField(sideColumn(), tr("For the presenter"), notes);
  notes->setAccessibleName({}); // A label's name is its text.
  connect(model_, &StoryModel::chapterChanged, notes,
          [this, notes] { notes->setText(QString::fromStdString(model_->chapter().notes)); });
}

void StoryPage::offerOtherStories(const Kata& kata) {
  QList<StorySpec> specs;
  for (const QString& name : storiesFor(kata)) {
    specs << StorySpec{name};
  }
  if (spec_.opened) {
    specs << spec_;
  }
  if (specs.size() < 2) {
    return;
  }
  auto* box = new ChoiceBox;
  for (const StorySpec& spec : specs) {
    box->addItem(QString::fromStdString(storyOf(spec).value()->title));
  }
  box->setCurrentIndex(static_cast<int>(specs.indexOf(spec_)));
  connect(box, &QComboBox::activated, this,
          [this, specs](int index) { emit slideRequested({specs[index]}, std::nullopt); });
  addField(sideColumn(), tr("Story"), box);
}

std::optional<SlideSpec> StoryPage::stagedSlide() const {
  return SlideSpec{spec_};
}

void StoryPage::showSlide(const SlideSpec& spec, std::optional<Step> step) {
  model_->show({});
  model_->playback().seek(step.value_or(spec.range ? spec.range->first : Step()));
}

void StoryPage::store() {
  if (!spec_.opened) {
    QSettings().setValue(chapterKey(), model_->aside().step.index);
  }
}

QString StoryPage::chapterKey() const {
  return QStringLiteral("story/%1/step").arg(spec_.story);
}

void StoryPage::toggleComparison() {
  const story::Aside& aside = model_->aside();
  Step before = aside.step;
  const auto codeAt = [this](Step step) {
    story::Files files = filesAt(model_->story(), step);
    std::erase_if(files, [](const auto& file) { return story::isTestFile(file.first); });
    return files;
  };
  while (before.index > 0 && codeAt(before) == codeAt(aside.step)) {
    before = before.previous();
  }
  model_->compareWith(aside.comparedWith ? std::nullopt : std::optional(before));
}

void StoryPage::copyCode() {
  std::string code;
  const story::Files files = filesAt(model_->story(), model_->aside().step);
  for (const bool tests : {false, true}) {
    for (const auto& [name, file] : files) {
      if (story::isTestFile(name) == tests) {
        code += (code.empty() ? "" : "\n") + join(file->lines, "\n") + '\n';
      }
    }
  }
  QGuiApplication::clipboard()->setText(QString::fromStdString(code));
  emit noticed(tr("Code copied"));
}

} // namespace katascope
