#include "app/input/TrialBox.h"

#include "app/models/KataInput.h"
#include "widgets/controls/InputEditor.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/ReadingNote.h"
#include "widgets/controls/Roles.h"

#include <QLabel>
#include <QPushButton>

namespace katascope {

TrialBox::TrialBox(story::StoryModel& model, int lines, QWidget* parent)
    : QWidget(parent), model_(model), editor_(new InputEditor(lines)),
      verdict_(plainLabel({}, Role::Note)), note_(new ReadingNote), suggestion_(pushButton({})) {
  suggestion_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  Column{Field{tr("Try it"), editor_}, verdict_, note_, suggestion_}.fill(*this);

  connect(editor_, &InputEditor::typed, &model, &story::StoryModel::tryOn);
  connect(editor_, &InputEditor::replaced, &model, &story::StoryModel::tryOn);
  connect(suggestion_, &QPushButton::clicked, &model,
          [&model] { model.tryOn(model.chapter().suggestion); });
  connect(note_, &ReadingNote::cancelled, &model, [&model] { model.tryOn({}); });
  connect(&model, &story::StoryModel::inputChanged, this,
          [this](const std::string& input) { editor_->showText(shareText(input)); });
  connect(&model, &story::StoryModel::trialChanged, this, &TrialBox::showTrial);
  connect(&patience_, &QTimer::timeout, this, [this] {
    verdict_->hide();
    note_->setBusy(true);
  });
  showTrial();
}

void TrialBox::edit() {
  editor_->setFocus(Qt::ShortcutFocusReason);
  editor_->selectAll();
}

void TrialBox::showTrial() {
  const QString suggested = QString::fromStdString(model_.chapter().suggestion);
  suggestion_->setText(plainButtonText(tr("Try %1").arg(suggested)));
  suggestion_->setVisible(!suggested.isEmpty());

  if (model_.isTrying()) {
    patience_.start(200);
    return;
  }
  patience_.stop();
  note_->setBusy(false);
  const story::ChapterView::Trial& trial = model_.trial();
  if (trial) {
    const int chapter = model_.chapterView().step.index + 1;
    verdict_->setText(trial->passed() ? tr("✓ Chapter %1 gets this right.").arg(chapter)
                                      : tr("✗ Chapter %1 gets this wrong.").arg(chapter));
    setRole(*verdict_, trial->passed() ? Role::Good : Role::Bad);
  } else {
    verdict_->setText(QString::fromStdString(model_.story().inputHint));
    setRole(*verdict_, Role::Note);
  }
  verdict_->setVisible(!model_.error());

  const auto errors = model_.error() ? std::vector{*model_.error()} : std::vector<Diagnostic>();
  const Warnings warnings = trial ? trial->warnings : Warnings();
  note_->showReading({}, errors, warnings);
  editor_->underline(errors, warnings);
}

} // namespace katascope
