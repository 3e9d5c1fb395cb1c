#include "app/window/practice/PracticePanel.h"

#include "app/files/Files.h"
#include "app/katas/Kata.h"
#include "app/window/practice/CommandsForm.h"
#include "app/window/practice/NewPracticeDialog.h"
#include "app/window/practice/PracticeStage.h"
#include "widgets/controls/FileElseText.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Roles.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace katascope {

using practice::PracticeModel;

PracticePanel::PracticePanel(const KataInfo& kata, QWidget* parent)
    : QWidget(parent), kata_(kata), model_(findKataInfo, PracticeModel::Host::Window, this),
      side_(new QWidget), details_(new QWidget), folder_(new QLineEdit),
      warnings_(plainLabel({}, Role::Warning)), faces_(new QStackedWidget),
      stage_(new PracticeStage(model_)), form_(new CommandsForm(kata)),
      status_(plainLabel({}, Role::Note)), now_(pushButton(tr("Back to the light"))),
      smallest_(pushButton(tr("Smallest failure"))), run_(pushButton({})),
      review_(pushButton(tr("Review"), Role::Primary)) {
  buildSide();
  auto* watching = new QWidget;
  auto* column = new QVBoxLayout(watching);
  column->setContentsMargins({});
  column->addWidget(stage_, 1);
  column->addLayout(buttonRow());
  faces_->addWidget(watching);
  faces_->addWidget(form_);
  (new QVBoxLayout(this))->addWidget(faces_);
  layout()->setContentsMargins({});
  setFocusProxy(stage_);

  connect(&model_, &PracticeModel::changed, this, &PracticePanel::refresh);
  connect(stage_, &PracticeStage::pickChanged, this, &PracticePanel::refresh);
  connect(form_, &CommandsForm::approved, this, [this](const story::Commands& commands) {
    const auto approved = model_.approve(commands);
    form_->showProblem(approved ? QString() : wordsOf(approved.error()));
    isEditingCommands_ = !approved;
    refresh();
  });
  connect(form_, &CommandsForm::declined, this, [this] {
    isEditingCommands_ = false;
    declined_ = model_.commands();
    refresh();
  });
  if (const QString last = QSettings().value(folderKey()).toString(); QFileInfo(last).isDir()) {
    model_.open(last, PracticeModel::FirstRun::AtNextSave);
  }
  refresh();
}

void PracticePanel::buildSide() {
  const auto addButton = [this](QLayout& column, const QString& text, auto slot) {
    QPushButton* button = pushButton(text);
    connect(button, &QPushButton::clicked, this, slot);
    column.addWidget(button);
  };
  auto* column = new QVBoxLayout(side_);
  column->setContentsMargins({});
  addButton(*column, tr("New practice…"), &PracticePanel::createPractice);
  addButton(*column, tr("Open a project…"), &PracticePanel::chooseFolder);
  column->addWidget(details_);

  auto* details = new QVBoxLayout(details_);
  details->setContentsMargins({});
  folder_->setReadOnly(true);
  warnings_->setMinimumWidth(1);
  addField(*details, tr("Edit the files in"), folder_);
  addButton(*details, tr("Show the folder"),
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(model_.folder())); });
  addButton(*details, tr("Commands…"), &PracticePanel::editCommands);
  addButton(*details, tr("Close the practice"), [this] {
    QSettings().remove(folderKey());
    model_.close();
  });
  details->addWidget(warnings_);
}

QLayout* PracticePanel::buttonRow() {
  smallest_->setCheckable(true);
  smallest_->setToolTip(tr("Show the smallest case that your code still gets wrong"));
  review_->setToolTip(tr("Open the practice as a story"));
  run_->setMinimumWidth(72);
  status_->setMinimumWidth(1);
  connect(now_, &QPushButton::clicked, this, [this] { stage_->pick(std::nullopt); });
  connect(smallest_, &QPushButton::toggled, stage_, &PracticeStage::showSmallestFailure);
  connect(run_, &QPushButton::clicked, this,
          [this] { model_.isRunning() ? model_.stop() : run(); });
  connect(review_, &QPushButton::clicked, this, &PracticePanel::review);
  auto* row = new QHBoxLayout;
  row->addWidget(status_, 1);
  for (QPushButton* button : {now_, smallest_, run_, review_}) {
    row->addWidget(button);
  }
  return row;
}

std::optional<SlideSpec> PracticePanel::stagedSlide() const {
  return model_.story() ? std::optional(SlideSpec{
                              StorySpec{practice::storyPathIn(model_.folder()), model_.story()}})
                        : std::nullopt;
}

void PracticePanel::open(const QString& folder) {
  isEditingCommands_ = false;
  declined_.reset();
  model_.open(folder, PracticeModel::FirstRun::AtOnce);
  QSettings().setValue(folderKey(), model_.folder());
}

void PracticePanel::editCommands() {
  isEditingCommands_ = true;
  refresh();
}

void PracticePanel::run() {
  declined_.reset();
  form_->isVisible() ? form_->approve() : model_.run();
}

void PracticePanel::createPractice() {
  auto* dialog = new NewPracticeDialog(kata_, this);
  connect(dialog, &NewPracticeDialog::made, this, &PracticePanel::open);
  dialog->open();
}

void PracticePanel::chooseFolder() {
  connect(
      askForPath(this, QFileDialog::Directory, tr("Choose the Project's Folder"), model_.folder()),
      &QFileDialog::fileSelected, this, &PracticePanel::open);
}

void PracticePanel::review() {
  dynamic_cast<FileOpener&>(*window()).openFile(practice::storyPathIn(model_.folder()));
}

void PracticePanel::refresh() {
  using enum PracticeModel::State;
  const bool isOpen = model_.state() != Closed && model_.state() != Opening;
  isEditingCommands_ = isEditingCommands_ && isOpen;
  const bool asks =
      isEditingCommands_ || (model_.state() == Unapproved && declined_ != model_.commands());
  if (asks) {
    form_->showCommands(model_.folder(), model_.commands());
  }
  faces_->setCurrentIndex(asks ? 1 : 0);

  details_->setVisible(model_.state() != Closed);
  const bool isAtHome = model_.folder().startsWith(QDir::homePath() + u'/');
  folder_->setText(isAtHome ? u'~' + model_.folder().mid(QDir::homePath().size())
                            : model_.folder());
  folder_->setToolTip(plainToolTip(model_.folder()));
  const Warnings warnings = model_.warnings();
  QStringList words;
  std::ranges::transform(warnings, std::back_inserter(words), wordsOf);
  warnings_->setText(words.join(u'\n'));

  const SharedStory& story = model_.story();
  status_->setText(status());
  now_->setVisible(stage_->picked().has_value());
  smallest_->setVisible(!model_.commands().solve.empty() && story);
  smallest_->setEnabled(smallest_->isChecked() || (story && story->chapters.back().counterexample));
  run_->setText(model_.isRunning() ? tr("Stop") : tr("Run"));
  run_->setEnabled(isOpen);
  review_->setEnabled(story != nullptr);
}

QString PracticePanel::status() const {
  using enum PracticeModel::State;
  const std::map<PracticeModel::State, QString> words{{Unapproved, tr("Not watching")},
                                                      {Watching, tr("Watching for saves")},
                                                      {Testing, tr("Running your tests…")},
                                                      {Scoring, tr("Scoring…")}};
  return words.contains(model_.state()) ? words.at(model_.state()) : QString();
}

QString PracticePanel::folderKey() const {
  return QStringLiteral("practice/%1/folder").arg(kata_.id);
}

} // namespace katascope
