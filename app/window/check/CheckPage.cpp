#include "app/window/check/CheckPage.h"

#include "app/files/Files.h"
#include "app/window/check/PastePanel.h"
#include "app/window/check/RunPanel.h"
#include "app/window/trace/TracePage.h"
#include "core/check/CommandWords.h"
#include "widgets/check/CaseBoard.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/OptionBoxes.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TabRow.h"
#include "widgets/stage/StageView.h"

#include <QAction>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTimer>

namespace katascope {

CheckPage::CheckPage(const Kata& kata, Preferences& preferences, QWidget* parent)
    : ModePage(preferences, parent), kata_(kata), model_(kata.info) {
  buildSideColumn();
  buildMainColumn();
  addCheckActions();
  connect(&model_, &CheckModel::started, this, [this] { pick(std::nullopt); });
  connect(&model_, &CheckModel::changed, this, &CheckPage::refresh);
  connect(pastePanel_, &PastePanel::edited, this, &CheckPage::refresh);
  setSource(Source::Command);
}

std::optional<SlideSpec> CheckPage::stagedSlide() const {
  if (!shown_) {
    return std::nullopt;
  }
  return SlideSpec{KataSpec{shown_->kata, shown_->input, preferences().panes(), shown_->checked}};
}

void CheckPage::store() {
  model_.stop();
}

void CheckPage::resizeEvent(QResizeEvent* /*event*/) {
  showBoard();
}

// In a low window, tiles that are all empty would take the room of the instructions.
void CheckPage::showBoard() {
  constexpr int roomyHeight = 560;
  board_->setVisible(source_ == Source::Command &&
                     (height() >= roomyHeight || model_.report()->count().done() > 0));
}

void CheckPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape || !stop()) {
    ModePage::keyPressEvent(event);
  }
}

void CheckPage::buildSideColumn() {
  sources_ = new TabRow({tr("Command"), tr("Paste")});
  setRole(*sources_, Role::Well);
  connect(sources_, &TabRow::chosen, this, [this](int index) {
    setSource(static_cast<Source>(index));
    takeFocus(Qt::OtherFocusReason);
  });
  options_ = new OptionBoxes(kata_.info.check().options);
  options_->setOptions(model_.setup().options);
  connect(options_, &OptionBoxes::optionChosen, this, &CheckPage::chooseOption);
  pastePanel_ = new PastePanel(kata_.info.inputLabel);
  runWidgets_.push_back(new RunPanel(model_));

  sideColumn().addLayout(Column{
      sources_, Space{6}, options_, runWidgets_.back(), grow(pastePanel_),
      Stretch{0}}.layout());
}

void CheckPage::buildMainColumn() {
  view_ = new StageView;
  errors_ = programTextBox();
  errors_->setReadOnly(true);
  errors_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  errorsField_ = Form{{tr("Standard error"), errors_}}.widget();
  board_ = new CaseBoard;
  connect(board_, &CaseBoard::casePicked, this, &CheckPage::pick);
  mainColumn().addLayout(
      Column{commandRow(), grow(view_), errorsField_, statusRows(), board_}.spacing(8).layout());
  runWidgets_.push_back(status_);
}

QWidget* CheckPage::commandRow() {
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

  return runWidgets_.emplace_back(Row{grow(command_), runButton_}.margins({0, 4, 0, 0}).widget());
}

QLayout* CheckPage::statusRows() {
  status_ = plainLabel({});
  progress_ = progressLine();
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

  traceButton_ = pushButton(tr("Step through it"));
  connect(traceButton_, &QPushButton::clicked, this, &CheckPage::stepThrough);

  // The remedy has a line of its own, since with the others it would widen the smallest window.
  return Column{
      Row{Stretch(), remedyButton_, traceButton_},
      Row{grow(status_), grow(progress_), smallestButton_, otherButton_, exploreButton_}.spacing(
          10)}
      .layout();
}

void CheckPage::addCheckActions() {
  addAction(tr("&Run the Check"), Qt::CTRL | Qt::Key_Return, this, &CheckPage::run);
  addAction(tr("&Stop the Check"), Qt::Key_Escape, this, &CheckPage::stop);
  addAction(tr("&Explore This Input"), Qt::CTRL | Qt::Key_G, this, &CheckPage::explore);
  addAction(tr("Step Through &It"), Qt::Key_F11, this, &CheckPage::stepThrough);
  addAction(tr("Edit &Command"), Qt::CTRL | Qt::Key_L, this, [this] {
    setSource(Source::Command);
    command_->setFocus();
    command_->selectAll();
  });
}

void CheckPage::run() {
  if (source_ == Source::Command && !model_.isRunning()) {
    model_.start();
  }
}

bool CheckPage::stop() {
  const bool wasRunning = model_.isRunning();
  model_.stop();
  return wasRunning;
}

void CheckPage::explore() {
  if (const auto spec = stagedSlide()) {
    emit slideRequested(*spec, Step(0));
  }
}

void CheckPage::stepThrough() {
  const CheckSetup& setup = model_.setup();
  if (!setup.cases.isEmpty()) {
    emit noticed(tr("Only a kata that Katascope can draw can be stepped through"));
    return;
  }
  const auto words =
      check::splitCommand(setup.command.toStdString(), QDir::homePath().toStdString());
  if (!words) {
    emit noticed(wordsOf(words.error()));
    return;
  }
  auto* page = new TracePage(
      subjectOf(kata_.info, setup.options, setup.settings, {*words, setup.folderPath()}),
      preferences());
  emit visitRequested(page);
  page->run(shown_ ? std::optional(*shown_->input.text) : std::nullopt);
}

void CheckPage::setSource(Source source) {
  source_ = source;
  sources_->setCurrent(static_cast<int>(source));
  for (QWidget* widget : runWidgets_) {
    widget->setVisible(source == Source::Command);
  }
  pastePanel_->setVisible(source == Source::Paste);
  setMainControl(source == Source::Command ? static_cast<QWidget*>(command_) : pastePanel_);
  refresh();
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
  options_->setEnabled(model_.setup().cases.isEmpty());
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
  showBoard();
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
  traceButton_->setVisible(shown_ && source_ == Source::Command);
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
