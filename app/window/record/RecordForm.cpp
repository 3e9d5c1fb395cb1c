#include "app/window/record/RecordForm.h"

#include "app/files/Files.h"
#include "app/katas/Kata.h"
#include "app/models/check/CheckInfo.h"
#include "app/models/check/CheckSetup.h"
#include "app/window/practice/CommandFields.h"
#include "widgets/controls/OptionBoxes.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Roles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace katascope {
namespace {

constexpr QLatin1StringView recordGroup("record");
constexpr QLatin1StringView ownCases("own cases");

} // namespace

RecordForm::RecordForm(QWidget* parent)
    : QWidget(parent), form_(new QFormLayout(this)), folder_(new QLineEdit), branch_(new QComboBox),
      finding_(plainLabel({}, Role::Note)), tool_(new QComboBox), kata_(new QComboBox),
      scoring_(new QWidget), timeout_(new QSpinBox),
      recovers_(new QCheckBox(tr("Recover the reds that nobody committed"))) {
  form_->setContentsMargins({});
  addSource();
  addCommands();
  addScoring();
  for (int row = 0; row < form_->rowCount(); ++row) {
    const QLayoutItem* label = form_->itemAt(row, QFormLayout::LabelRole);
    if (const auto* words = label ? qobject_cast<QLabel*>(label->widget()) : nullptr;
        words && words->buddy()) {
      words->buddy()->setAccessibleName(words->text().remove(u'&'));
    }
  }
  restore();
}

QLineEdit* RecordForm::addLine(const QString& label, const QString& key, const QString& hint) {
  auto* box = new QLineEdit;
  box->setPlaceholderText(hint);
  form_->addRow(label, box);
  return stored_[key] = box;
}

QLineEdit* RecordForm::addLine(std::string story::Commands::*line) {
  const std::vector<CommandField> fields = commandFields();
  const CommandField& field = *std::ranges::find(fields, line, &CommandField::line);
  return addLine(field.label, field.key, field.hint);
}

void RecordForm::addSource() {
  QPushButton* browse = pushButton(tr("Choose…"));
  browse->setAutoDefault(false);
  auto* row = new QHBoxLayout;
  row->addWidget(folder_);
  row->addWidget(browse);
  auto* label = new QLabel(tr("&Folder"));
  label->setBuddy(folder_);
  form_->addRow(label, row);
  folder_->setPlaceholderText(tr("A git repository, or one project's folder in it"));
  stored_[QStringLiteral("folder")] = folder_;
  branch_->setEditable(true);
  branch_->setInsertPolicy(QComboBox::NoInsert);
  branch_->setCompleter(nullptr);
  branch_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  branch_->lineEdit()->setPlaceholderText(tr("A branch, or a range such as start..main"));
  stored_[QStringLiteral("revision")] = branch_->lineEdit();
  form_->addRow(tr("&Branch"), branch_);
  finding_->setMinimumWidth(1);
  finding_->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
  finding_->setAlignment(Qt::AlignTop);
  form_->addRow(QString(), finding_);

  connect(browse, &QPushButton::clicked, this, &RecordForm::chooseFolder);
  connect(folder_, &QLineEdit::textChanged, this, [this] {
    branch_->clear();
    emit historyChanged();
  });
  connect(branch_, &QComboBox::editTextChanged, this, &RecordForm::historyChanged);
}

void RecordForm::addCommands() {
  form_->addRow(tr("Co&mmands"), tool_);
  tool_->addItem(tr("None: show only the changes"));
  tool_->setPlaceholderText(tr("Your own"));
  build_ = addLine(&story::Commands::build);
  test_ = addLine(&story::Commands::test);
  report_ = addLine(&story::Commands::report);
  testFiles_ = addLine(tr("Test f&iles"), QStringLiteral("testFiles"),
                       tr("Those whose name or folder says test or spec"));
  timeout_->setRange(1, static_cast<int>(check::Settings::longestTimeout));
  timeout_->setSuffix(tr(" s for each command"));
  form_->addRow(tr("Time &limit"), timeout_);
  form_->addRow(QString(), recovers_);
  connect(tool_, &QComboBox::activated, this, &RecordForm::takeSuggestion);
  for (QLineEdit* box : {build_, test_, report_}) {
    connect(box, &QLineEdit::textEdited, this, [this] {
      commandsAreFor_ = history().source;
      tool_->setCurrentIndex(-1);
    });
  }
}

void RecordForm::addScoring() {
  kata_->addItem(tr("None: no score"));
  for (const Kata& kata : allKatas()) {
    if (kata.info.check != nullptr) {
      kata_->addItem(kata.info.title, kata.info.id);
    }
  }
  kata_->addItem(tr("Your own: a file of cases"), ownCases);
  form_->addRow(tr("&Kata"), kata_);
  cases_ = addLine(&story::Commands::cases);
  cases_->setPlaceholderText(tr("A JSON list of input and expected"));
  solve_ = addLine(&story::Commands::solve);
  (new QVBoxLayout(scoring_))->setContentsMargins({});
  form_->addRow(QString(), scoring_);
  connect(kata_, &QComboBox::currentIndexChanged, this, &RecordForm::showKata);
}

void RecordForm::restore() {
  QSettings settings;
  settings.beginGroup(recordGroup);
  for (const auto& [key, box] : stored_) {
    box->setText(settings.value(key).toString());
  }
  commandsAreFor_ = history().source;
  tool_->setCurrentIndex(test_->text().isEmpty() ? 0 : -1);
  timeout_->setValue(settings.value("timeout", story::Commands::usualTimeout).toInt());
  recovers_->setChecked(settings.value("recover", true).toBool());
  kata_->setCurrentIndex(std::max(0, kata_->findData(settings.value("kata"))));
  showKata();
}

void RecordForm::store() const {
  QSettings settings;
  settings.beginGroup(recordGroup);
  for (const auto& [key, box] : stored_) {
    settings.setValue(key, box->text());
  }
  settings.setValue("timeout", timeout_->value());
  settings.setValue("recover", recovers_->isChecked());
  settings.setValue("kata", kata_->currentData().toString());
}

const Kata* RecordForm::kata() const {
  return findKata(kata_->currentData().toString()).value_or(nullptr);
}

bool RecordForm::hasOwnCases() const {
  return kata_->currentData() == ownCases;
}

record::HistoryChoice RecordForm::history() const {
  const QString typed = folder_->text();
  return {typed.isEmpty() ? typed : pathFromTyped(typed), branch_->currentText().trimmed()};
}

Result<record::Request> RecordForm::request() const {
  record::Request request{.history = history(),
                          .plan = {{.build = build_->text().trimmed().toStdString(),
                                    .test = test_->text().trimmed().toStdString(),
                                    .report = report_->text().trimmed().toStdString(),
                                    .timeout = timeout_->value()}},
                          .recoversReds = recovers_->isChecked()};
  for (const QString& glob : testFiles_->text().split(u' ', Qt::SkipEmptyParts)) {
    request.testFiles.push_back(glob.toStdString());
  }
  if (request.history.source.isEmpty()) {
    return refuse(tr("Choose the folder of a git repository."));
  }
  if (hasOwnCases()) {
    request.plan.commands.solve = solve_->text().trimmed().toStdString();
    return addCases(
               request, pathFromTyped(cases_->text().trimmed(), request.history.source),
               {.timeout = std::min(check::Settings().timeout, request.plan.commands.seconds())})
        .map([&] { return request; });
  }
  if (kata() == nullptr) {
    return request;
  }
  return kata()->info.check().plan(options_).map([&](const CheckPlan& plan) {
    story::Commands& commands = request.plan.commands;
    commands.kata = kata()->info.id.toStdString();
    commands.options = options_;
    commands.solve = solve_->text().trimmed().toStdString();
    request.plan.scoring = {plan.checker,
                            {.timeout = std::min(check::Settings().timeout, commands.seconds())}};
    return request;
  });
}

void RecordForm::chooseFolder() {
  connect(askForPath(this, QFileDialog::Directory, tr("Choose the Repository"), history().source),
          &QFileDialog::fileSelected, folder_, &QLineEdit::setText);
}

void RecordForm::showSurvey(const record::Survey& survey) {
  if (branch_->count() == 0) {
    const QSignalBlocker quiet(branch_);
    QString chosen = branch_->currentText();
    for (const running::Branch& branch : survey.branches) {
      branch_->addItem(branch.name);
      chosen = chosen.isEmpty() && branch.isCurrent ? branch.name : chosen;
    }
    branch_->setCurrentIndex(branch_->findText(chosen));
    branch_->setEditText(chosen);
  }
  QString words = tr("Newest commit: %1").arg(survey.newest.left(80));
  const auto chosen =
      std::ranges::find(survey.branches, history().revision, &running::Branch::name);
  if (chosen != survey.branches.end()) {
    words = tr("Commits: %1. ").arg(chosen->commits) + words;
    const auto& longest = *std::ranges::max_element(survey.branches, {}, &running::Branch::commits);
    words += longest.commits > chosen->commits
                 ? tr("\nThe branch %1 has %2.").arg(longest.name, QString::number(longest.commits))
                 : QString();
  }
  finding_->setText(survey.fault ? wordsOf(*survey.fault) : words);
  setPlainToolTip(*finding_, finding_->text());
  setRole(*finding_, survey.fault ? Role::Bad : Role::Note);
  if (survey.fault) {
    return;
  }
  suggestions_ = survey.suggestions;
  const int before = tool_->currentIndex();
  while (tool_->count() > 1) {
    tool_->removeItem(1);
  }
  for (const running::Suggestion& suggestion : suggestions_) {
    tool_->addItem(tr("As usual for %1").arg(suggestion.tool));
  }
  if (commandsAreFor_ == history().source) {
    tool_->setCurrentIndex(before < tool_->count() ? before : -1);
  } else if (before >= 0 || !suggestions_.empty()) {
    takeSuggestion(suggestions_.empty() ? 0 : 1);
    commandsAreFor_.clear();
  } else {
    tool_->setCurrentIndex(-1);
  }
}

void RecordForm::takeSuggestion(int index) {
  const story::Commands commands =
      index > 0 ? suggestions_.at(index - 1).commands : story::Commands();
  tool_->setCurrentIndex(index);
  build_->setText(QString::fromStdString(commands.build));
  test_->setText(QString::fromStdString(commands.test));
  report_->setText(QString::fromStdString(commands.report));
  for (QLineEdit* box : {build_, test_, report_}) {
    box->setCursorPosition(0);
  }
  commandsAreFor_ = history().source;
}

void RecordForm::showKata() {
  qDeleteAll(scoring_->findChildren<OptionBoxes*>());
  form_->setRowVisible(cases_, hasOwnCases());
  form_->setRowVisible(solve_, kata() != nullptr || hasOwnCases());
  form_->setRowVisible(scoring_, kata() != nullptr);
  if (kata() == nullptr) {
    return;
  }
  auto* boxes = new OptionBoxes(kata()->info.check().options);
  options_ = storedCheckSetup(kata()->info).options;
  boxes->setOptions(options_);
  connect(boxes, &OptionBoxes::optionChosen, this,
          [this](const std::string& key, const std::string& value) { options_[key] = value; });
  scoring_->layout()->addWidget(boxes);
}

} // namespace katascope
