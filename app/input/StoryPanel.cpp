#include "app/input/StoryPanel.h"

#include "app/input/TrialBox.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/pictures/TablePicture.h"

#include <QAbstractItemView>

namespace katascope {

using story::ChapterView;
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

  Column{
      Form{{tr("Chapter"), chapter_}, {tr("Compare with"), comparison_}, {tr("Picture"), picture_}},
      Space{6}, trial_, mistakes_}
      .fill(*this);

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
  connect(&model, &StoryModel::chapterViewChanged, this, &StoryPanel::showChapterView);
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
  chapter_->setCurrentIndex(model_.chapterView().step.index);
  comparison_->setEnabled(!model_.story().isClosing(model_.chapterView().step));
  trial_->setVisible(model_.version() != nullptr);
  listPictures();
  listMistakes();
}

void StoryPanel::showChapterView() {
  const ChapterView& chapterView = model_.chapterView();
  comparison_->setCurrentIndex(chapterView.comparedWith && !chapterView.comparedStory
                                   ? chapterView.comparedWith->index + 1
                                   : 0);
  const auto shown = std::ranges::find(pictures_, chapterView.picture);
  picture_->setCurrentIndex(shown == pictures_.end() ? -1
                                                     : static_cast<int>(shown - pictures_.begin()));
}

void StoryPanel::listPictures() {
  picture_->clear();
  pictures_.clear();
  const auto add = [this](const QString& title, const ChapterView::Picture& picture) {
    picture_->addItem(title);
    pictures_.push_back(picture);
  };
  add(tr("The chapter's own"), {});
  if (model_.story().isClosing(model_.chapterView().step)) {
    showChapterView();
    return;
  }
  add(tr("Rhythm of the story"), ChapterView::RhythmChart{});
  if (model_.chapter().counterexample) {
    add(tr("Smallest failure"), ChapterView::SmallestFailure{});
  }
  if (model_.trial()) {
    add(tr("Your input"), model_.trial());
  }
  if (tableOf(model_.chapter())) {
    add(tr("Table of mistakes"), story::ScoreTable{});
  }
  int index = 0;
  for (const story::TestResult& test : model_.chapter().tests) {
    add(QString::fromStdString(test.name), ChapterView::PickedTest{index++});
  }
  fitList(*picture_);
  showChapterView();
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
