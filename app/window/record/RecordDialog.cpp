#include "app/window/record/RecordDialog.h"

#include "app/files/Files.h"
#include "app/window/record/RecordForm.h"
#include "core/kata/Text.h"
#include "core/story/Printing.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Fonts.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

#include <ranges>

namespace katascope {
namespace {

QString wordsOfAll(const Warnings& warnings) {
  QStringList lines;
  for (const Diagnostic& warning : warnings | std::views::reverse) {
    lines << wordsOf(warning);
  }
  return lines.join(u'\n');
}

} // namespace

RecordDialog::RecordDialog(QWidget* parent)
    : QDialog(parent), form_(new RecordForm), headline_(plainLabel({})),
      details_(new QPlainTextEdit), progress_(new QProgressBar),
      try_(pushButton(tr("Try the &newest commit"))),
      record_(pushButton(tr("&Record"), Role::Primary)), keep_(pushButton(tr("Keep it &anyway"))) {
  setWindowTitle(tr("Record a Story"));
  setAttribute(Qt::WA_DeleteOnClose);
  details_->setAccessibleName(tr("Output"));
  details_->setReadOnly(true);
  details_->setTabChangesFocus(true);
  details_->setFont(fontOf(Face::Mono, 13));
  details_->setMinimumHeight(56);
  details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  details_->setPlaceholderText(
      tr("Your commands run the project's own code, in a temporary copy of each commit. Nothing "
         "runs until you try or record, and the repository is only read."));
  headline_->setMinimumWidth(1);
  QPushButton* cancel = pushButton(tr("Cancel"));
  Column{form_, headline_, grow(details_),
         Row{try_, keep_, grow(progress_, 100), Stretch(), cancel, record_}}
      .spacing(6)
      .padded()
      .fill(*this);
  // Enter in a box must not run anything.
  for (QPushButton* button : {try_, keep_, cancel, record_}) {
    button->setAutoDefault(false);
  }
  headline_->hide();
  keep_->hide();
  progress_->hide();
  resize(700, 620);

  using record::RecordModel;
  const auto survey = [this] {
    if (!form_->history().source.isEmpty()) {
      model_.survey(form_->history());
    }
  };
  connect(form_, &RecordForm::historyChanged, this, survey);
  connect(form_, &RecordForm::historyChanged, headline_, &QWidget::hide);
  connect(try_, &QPushButton::clicked, this,
          [this] { start(&RecordModel::tryNewest, tr("Trying the newest commit…")); });
  connect(record_, &QPushButton::clicked, this,
          [this] { start(&RecordModel::record, tr("Recording…")); });
  connect(keep_, &QPushButton::clicked, this, &RecordDialog::deliver);
  connect(cancel, &QPushButton::clicked, this, &RecordDialog::reject);
  connect(&model_, &RecordModel::surveyed, this, [this](const record::Survey& found) {
    // What the boxes show must stay what is being run.
    if (!model_.isRunning()) {
      form_->showSurvey(found);
    }
  });
  connect(&model_, &RecordModel::runningChanged, this, &RecordDialog::showRunning);
  connect(&model_, &RecordModel::tried, this, &RecordDialog::showTrial);
  connect(&model_, &RecordModel::recorded, this, &RecordDialog::showRecording);
  connect(&model_, &RecordModel::failed, this,
          [this](const Diagnostic& fault) { showNews(wordsOf(fault), false); });
  connect(&model_, &RecordModel::progressed, this, [this](double share) {
    progress_->setMaximum(share > 0 ? 100 : 0);
    progress_->setValue(qRound(share * 100));
  });
  survey();
}

void RecordDialog::reject() {
  if (model_.isRunning()) {
    model_.cancel();
    showNews(tr("Cancelled. Nothing was kept."), false);
  } else {
    QDialog::reject();
  }
}

void RecordDialog::start(Work work, const QString& words) {
  const auto request = form_->request();
  if (!request) {
    showNews(wordsOf(request.error()), false);
    return;
  }
  form_->store();
  showNews(words, true);
  setRole(*headline_, Role::Plain);
  progress_->setRange(0, 0);
  (model_.*work)(*request);
}

void RecordDialog::showRunning(bool running) {
  for (QWidget* control : std::initializer_list<QWidget*>{form_, try_, record_}) {
    control->setEnabled(!running);
  }
  progress_->setVisible(running);
}

void RecordDialog::showTrial(const story::Results& results) {
  const std::array headlines{tr("No test command was given."), tr("The tests could not run."),
                             tr("The tests fail."), tr("The tests pass.")};
  QString headline = headlines.at(static_cast<std::size_t>(results.phase));
  if (results.tests.empty() && results.phase == story::Phase::Green) {
    headline += tr(" None is named: that takes a runner that is known, TAP, or a report.");
  }
  story::Story newest{.scoreUnit = "cases right", .chapters = {{}}};
  setResults(newest.chapters.front(), results);
  story::Chapter& run = newest.chapters.front();
  run.output = passes(run.phase) && !run.tests.empty() ? "" : run.output;
  showNews(headline, results.phase == story::Phase::Green,
           QString::fromStdString(withVisibleControls(resultsOf(newest, Step()))));
}

void RecordDialog::showRecording(const record::Recording& recording) {
  recording_ = recording;
  if (!recording.isDoubtful) {
    deliver();
    return;
  }
  showNews(tr("A command fails at every commit."), false, wordsOfAll(recording.warnings));
  keep_->show();
}

void RecordDialog::showNews(const QString& headline, bool isGood, const QString& details) {
  headline_->setText(headline);
  setRole(*headline_, isGood ? Role::Good : Role::Bad);
  headline_->show();
  details_->setPlainText(details);
  keep_->hide();
}

void RecordDialog::deliver() {
  const QString remark =
      tr("Recorded %1.").arg(QString::fromStdString(tallyOf(recording_.value().story))) + u'\n' +
      (recording_.value().isDoubtful ? QString() : wordsOfAll(recording_.value().warnings));
  accept();
  emit recorded(std::make_shared<const story::Story>(std::move(recording_.value().story)),
                remark.trimmed());
}

} // namespace katascope
