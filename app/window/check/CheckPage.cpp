#include "app/window/check/CheckPage.h"

#include "app/files/Files.h"
#include "app/window/check/PastePanel.h"
#include "app/window/check/RunPanel.h"
#include "app/window/practice/PracticePanel.h"
#include "widgets/check/CaseBoard.h"
#include "widgets/controls/OptionBoxes.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TabRow.h"
#include "widgets/stage/StageView.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace katascope {

CheckPage::CheckPage(const Kata& kata, Preferences& preferences, QWidget* parent)
    : ModePage(preferences, parent), kata_(kata), model_(kata.info) {
  buildSideColumn();
  buildMainColumn();
  addCheckActions();
  connect(&model_, &CheckModel::started, this, [this] { pick(std::nullopt); });
  connect(&model_, &CheckModel::changed, this, &CheckPage::refresh);
  connect(pastePanel_, &PastePanel::edited, this, &CheckPage::refresh);
  setSource(QSettings().value(sourceKey()).toBool() ? Source::Practice : Source::Command);
}

std::optional<SlideSpec> CheckPage::stagedSlide() const {
  if (source_ == Source::Practice) {
    return practice_->stagedSlide();
  }
  if (!shown_) {
    return std::nullopt;
  }
  return SlideSpec{KataSpec{shown_->kata, shown_->input, preferences().panes(), shown_->checked}};
}

void CheckPage::store() {
  model_.setWatching(false);
  model_.stop();
  if (practice_ != nullptr) {
    practice_->model().close();
  }
}

void CheckPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape || !stop()) {
    ModePage::keyPressEvent(event);
  }
}

void CheckPage::buildSideColumn() {
  sources_ = new TabRow({tr("Command"), tr("Paste"), tr("Practise")});
  setRole(*sources_, Role::Well);
  connect(sources_, &TabRow::chosen, this, [this](int index) {
    setSource(static_cast<Source>(index));
    QSettings().setValue(sourceKey(), source_ == Source::Practice);
    takeFocus(Qt::OtherFocusReason);
  });
  options_ = new OptionBoxes(kata_.info.check().options);
  options_->setOptions(model_.setup().options);
  connect(options_, &OptionBoxes::optionChosen, this, &CheckPage::chooseOption);
  pastePanel_ = new PastePanel(kata_.info.inputLabel);
  runWidgets_.push_back(new RunPanel(model_));

  sideColumn().addWidget(sources_);
  sideColumn().addSpacing(6);
  sideColumn().addWidget(options_);
  sideColumn().addWidget(runWidgets_.back());
  sideColumn().addWidget(pastePanel_, 1);
  sideColumn().addStretch();
}

void CheckPage::buildMainColumn() {
  mainColumn().addWidget(checking_ = new QWidget);
  QBoxLayout& column = *new QVBoxLayout(checking_);
  column.setContentsMargins({});
  column.setSpacing(mainColumn().spacing());
  buildCommandRow(column);
  view_ = new StageView;
  column.addWidget(view_, 1);

  errors_ = programTextBox();
  errors_->setReadOnly(true);
  errors_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  errorsField_ = new QWidget;
  auto* field = new QVBoxLayout(errorsField_);
  field->setContentsMargins({});
  field->setSpacing(2);
  addField(*field, tr("Standard error"), errors_);
  column.addWidget(errorsField_);

  buildStatusRow(column);
  board_ = new CaseBoard;
  connect(board_, &CaseBoard::casePicked, this, &CheckPage::pick);
  column.addWidget(board_);
  runWidgets_.insert(runWidgets_.end(), {status_, board_});
}

void CheckPage::buildCommandRow(QBoxLayout& column) {
  command_ = new QLineEdit(model_.setup().command);
  command_->setFont(fontOf(Face::Mono, 15));
  command_->setAccessibleName(tr("Command"));
  command_->setPlaceholderText(tr("Your command, such as: python3 %1.py").arg(kata_.info.id));
  connect(command_, &QLineEdit::textChanged, this, [this](const QString& text) {
    changeSetup(model_, [&](CheckSetup& setup) { setup.command = text; });
  });
  connect(command_, &QLineEdit::returnPressed, this, &CheckPage::run);
  runButton_ = pushButton({}, Role::Primary);
  runButton_->setMinimumWidth(96);
  connect(runButton_, &QPushButton::clicked, this,
          [this] { model_.isRunning() ? model_.stop() : run(); });

  auto* bar = new QWidget;
  auto* row = new QHBoxLayout(bar);
  row->setContentsMargins(0, 4, 0, 0);
  row->addWidget(command_, 1);
  row->addWidget(runButton_);
  column.addWidget(bar);
  runWidgets_.push_back(bar);
}

void CheckPage::buildStatusRow(QBoxLayout& column) {
  status_ = plainLabel({});
  progress_ = new QProgressBar;
  progress_->setAccessibleName(tr("Progress"));
  progress_->setTextVisible(false);
  progress_->setFixedHeight(8);
  smallestButton_ = pushButton(tr("Smallest failure"));
  connect(smallestButton_, &QPushButton::clicked, this, [this] { pick(std::nullopt); });
  otherButton_ = pushButton({});
  connect(otherButton_, &QPushButton::clicked, this, [this] {
    showsOtherFailure_ = true;
    refresh();
  });
  remedyButton_ = pushButton({});
  connect(remedyButton_, &QPushButton::clicked, this, [this] {
    const Remedy remedy = *shownRemedy_;
    chooseOption(remedy.option, remedy.value);
    run();
  });
  exploreButton_ = pushButton(tr("Explore this input"));
  connect(exploreButton_, &QPushButton::clicked, this, &CheckPage::explore);

  auto* row = new QHBoxLayout;
  row->setSpacing(10);
  row->addWidget(status_, 1);
  row->addWidget(progress_, 1);
  row->addWidget(smallestButton_);
  row->addWidget(otherButton_);
  row->addWidget(exploreButton_);
  // On a line of its own, since with the others it would widen the smallest window.
  column.addWidget(remedyButton_, 0, Qt::AlignRight);
  column.addLayout(row);
}

void CheckPage::addCheckActions() {
  addAction(tr("&Run the Check"), Qt::CTRL | Qt::Key_Return, this, &CheckPage::run);
  addAction(tr("&Stop the Check"), Qt::Key_Escape, this, &CheckPage::stop);
  addAction(tr("&Explore This Input"), Qt::CTRL | Qt::Key_G, this, &CheckPage::explore);
  addAction(tr("Edit &Command"), Qt::CTRL | Qt::Key_L, this, [this] {
    if (source_ == Source::Practice) {
      practice_->editCommands();
      return;
    }
    setSource(Source::Command);
    command_->setFocus();
    command_->selectAll();
  });
}

void CheckPage::run() {
  if (source_ == Source::Practice) {
    practice_->run();
  } else if (source_ == Source::Command && !model_.isRunning()) {
    model_.start();
  }
}

bool CheckPage::stop() {
  if (source_ == Source::Practice && practice_->model().isRunning()) {
    practice_->model().stop();
    return true;
  }
  const bool wasRunning = model_.isRunning();
  model_.stop();
  return wasRunning;
}

void CheckPage::explore() {
  if (const auto spec = stagedSlide(); spec && source_ != Source::Practice) {
    emit slideRequested(*spec, Step(0));
  }
}

void CheckPage::setSource(Source source) {
  const bool practises = source == Source::Practice;
  if (practises && practice_ == nullptr) {
    mainColumn().addWidget(practice_ = new PracticePanel(kata_.info));
    sideColumn().insertWidget(sideColumn().indexOf(options_), practice_->side());
  }
  source_ = source;
  sources_->setCurrent(static_cast<int>(source));
  for (QWidget* widget : runWidgets_) {
    widget->setVisible(source == Source::Command);
  }
  pastePanel_->setVisible(source == Source::Paste);
  options_->setVisible(!practises);
  checking_->setVisible(!practises);
  if (practice_ != nullptr) {
    practice_->setVisible(practises);
    practice_->side()->setVisible(practises);
  }
  setMainControl(std::array<QWidget*, 3>{command_, pastePanel_, practice_}.at(
      static_cast<std::size_t>(source)));
  refresh();
}

QString CheckPage::sourceKey() const {
  return QStringLiteral("practice/%1/shown").arg(kata_.info.id);
}

void CheckPage::chooseOption(const std::string& key, const std::string& value) {
  changeSetup(model_, [&](CheckSetup& setup) { setup.options[key] = value; });
  options_->setOptions(model_.setup().options);
  pick(std::nullopt);
}

void CheckPage::pick(std::optional<std::size_t> index) {
  picked_ = index;
  showsOtherFailure_ = false;
  refresh();
}

void CheckPage::refresh() {
  const check::Report& report = *model_.report();
  const bool pasting = source_ == Source::Paste;
  if (picked_ >= report.cases.size()) {
    picked_.reset();
  }
  pastePanel_->suggestInput(QString::fromStdString(model_.plan().example));
  showsOtherFailure_ = showsOtherFailure_ && report.otherFailure;
  if (pasting) {
    present(pastedView());
  } else {
    present(showsOtherFailure_ ? views_.ofOtherFailure() : views_.ofRun(picked_));
  }

  runButton_->setText(model_.isRunning() ? tr("Stop") : tr("Run"));
  status_->setText(views_.status());
  const Role verdict = report.passed() ? Role::Good : Role::Note;
  setRole(*status_, report.counterexample ? Role::Bad : verdict);
  progress_->setVisible(model_.isRunning() && !pasting);
  progress_->setMaximum(static_cast<int>(report.count().wanted()));
  progress_->setValue(static_cast<int>(report.count().done()));
  const bool elsewhere = picked_ || showsOtherFailure_;
  smallestButton_->setVisible(elsewhere && report.counterexample && !pasting);
  otherButton_->setVisible(!elsewhere && report.otherFailure && !pasting);
  otherButton_->setText(report.otherFailure && report.otherFailure->isFault()
                            ? tr("Case with no answer")
                            : tr("Wrong answer"));
  board_->showReport(model_.report(), picked_);
}

CheckView CheckPage::pastedView() {
  const auto own = model_.plan().checker->readCase(pastePanel_->input().toStdString());
  pastePanel_->setWarning(own && !own->warnings.empty() ? wordsOf(own->warnings.front())
                                                        : QString());
  return own ? views_.ofPaste(own->input, pastePanel_->output())
             : views_.ofProblem(tr("The input cannot be read"), wordsOf(own.error()));
}

void CheckPage::present(CheckView view) {
  view_->setSlide(std::make_shared<CheckSlide>(std::move(view.slide)));
  shown_ = std::move(view.spec);
  exploreButton_->setEnabled(shown_.has_value());
  shownRemedy_ = std::move(view.remedy);
  remedyButton_->setText(offerOf(kata_.info.check().options, shownRemedy_));
  remedyButton_->setVisible(shownRemedy_.has_value());

  const QString errors = view.errors.trimmed();
  errorsField_->setVisible(!errors.isEmpty());
  if (errors != errors_->toPlainText()) {
    const int lines = std::clamp(static_cast<int>(errors.count(u'\n')) + 1, 2, 5);
    errors_->setFixedHeight(lines * errors_->fontMetrics().lineSpacing() + 24);
    errors_->setPlainText(errors);
    // Python names the cause last, and Java first. The box has its size once the layout has run.
    QTimer::singleShot(0, errors_, [box = errors_] {
      box->find(QRegularExpression(QStringLiteral("Error|Exception")),
                QTextDocument::FindCaseSensitively);
      box->moveCursor(QTextCursor::StartOfLine);
    });
  }
}

} // namespace katascope
