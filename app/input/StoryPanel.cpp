#include "app/input/StoryPanel.h"

#include "app/input/TrialBox.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Roles.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/TablePicture.h"

#include <QAbstractItemView>
#include <QVBoxLayout>

namespace katascope {

using story::Aside;
using story::StoryModel;

namespace {

/// The box is narrow, but its list need not be.
void fitList(QComboBox& box) {
  constexpr int marginsAndScrollBar = 40;
  box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0) + marginsAndScrollBar);
}

} // namespace

StoryPanel::StoryPanel(StoryModel& model, int inputLines, QWidget* parent)
    : QWidget(parent), model_(model), chapter_(new ChoiceBox), comparison_(new ChoiceBox),
      picture_(new ChoiceBox), trial_(new TrialBox(model, inputLines)), mistakes_(new ChoiceBox) {
  listChapters();
  picture_->setPlaceholderText(tr("Your last good input"));
  mistakes_->setAccessibleName(tr("Try a mistake"));
  mistakes_->setPlaceholderText(tr("Try a mistake…"));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(4);
  addField(*column, tr("Chapter"), chapter_);
  addField(*column, tr("Compare with"), comparison_);
  addField(*column, tr("Picture"), picture_);
  column->addSpacing(6);
  column->addWidget(trial_);
  column->addWidget(mistakes_);

  connect(chapter_, &QComboBox::activated, this,
          [this](int index) { model_.playback().seek(Step(index)); });
  connect(comparison_, &QComboBox::activated, this, [this](int index) {
    model_.compareWith(index > 0 ? std::optional(Step(index - 1)) : std::nullopt);
  });
  connect(picture_, &QComboBox::activated, this,
          [this](int index) { model_.show(pictures_.at(index)); });
  connect(mistakes_, &QComboBox::activated, this,
          [this] { model_.tryOn(mistakes_->currentData().toString().toStdString()); });

  connect(&model, &StoryModel::storyChanged, this, &StoryPanel::listChapters);
  connect(&model, &StoryModel::chapterChanged, this, &StoryPanel::showChapter);
  connect(&model, &StoryModel::asideChanged, this, &StoryPanel::showAside);
  connect(&model, &StoryModel::trialChanged, this, &StoryPanel::listPictures);
  showChapter();
}

void StoryPanel::listChapters() {
  QStringList headings;
  for (Step step; step.index < model_.story().stepCount(); step = step.next()) {
    headings << headingOf(model_.story(), step).left(100);
  }
  chapter_->clear();
  chapter_->addItems(headings);
  comparison_->clear();
  comparison_->addItems(QStringList{tr("No other chapter")} +
                        headings.first(model_.story().chapterCount()));
  fitList(*chapter_);
  fitList(*comparison_);
}

void StoryPanel::showChapter() {
  chapter_->setCurrentIndex(model_.aside().step.index);
  comparison_->setEnabled(!model_.story().isClosing(model_.aside().step));
  trial_->setVisible(model_.version() != nullptr);
  listPictures();
  listMistakes();
}

void StoryPanel::showAside() {
  const Aside& aside = model_.aside();
  comparison_->setCurrentIndex(aside.comparedWith ? aside.comparedWith->index + 1 : 0);
  const auto shown = std::ranges::find(pictures_, aside.picture);
  picture_->setCurrentIndex(shown == pictures_.end() ? -1
                                                     : static_cast<int>(shown - pictures_.begin()));
}

void StoryPanel::listPictures() {
  picture_->clear();
  pictures_.clear();
  const auto add = [this](const QString& title, const Aside::Picture& picture) {
    picture_->addItem(title);
    pictures_.push_back(picture);
  };
  add(tr("The chapter's own"), {});
  if (!model_.roads().stories.empty()) {
    add(tr("Scores of the roads"), model_.roads());
  }
  if (model_.story().isClosing(model_.aside().step)) {
    showAside();
    return;
  }
  add(tr("Rhythm of the story"), Aside::RhythmChart{});
  if (model_.chapter().counterexample) {
    add(tr("Smallest failure"), Aside::SmallestFailure{});
  }
  if (model_.trial()) {
    add(tr("Your input"), model_.trial());
  }
  if (tableOf(model_.chapter())) {
    add(tr("Table of mistakes"), story::ScoreTable{});
  }
  int index = 0;
  for (const story::TestResult& test : model_.chapter().tests) {
    add(QString::fromStdString(test.name), Aside::PickedTest{index++});
  }
  fitList(*picture_);
  showAside();
}

void StoryPanel::listMistakes() {
  mistakes_->clear();
  if (!tableOf(model_.chapter()) || !model_.version()) {
    mistakes_->hide();
    return;
  }
  const story::AnswerTable& table = *tableOf(model_.chapter());
  for (const auto place : mistakesIn(table)) {
    mistakes_->addItem(describe(table, place), QString::fromStdString(table.at(place).example));
  }
  mistakes_->setEnabled(mistakes_->count() > 0);
  mistakes_->show();
  fitList(*mistakes_);
}

} // namespace katascope
