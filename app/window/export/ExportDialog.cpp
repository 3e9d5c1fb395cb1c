#include "app/window/export/ExportDialog.h"

#include "app/export/OutputName.h"
#include "app/files/Files.h"
#include "app/window/export/ExportChoices.h"
#include "app/window/export/ExportForm.h"
#include "app/window/export/ExportPreview.h"
#include "app/window/export/ExportSummary.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Question.h"
#include "widgets/controls/Roles.h"

#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include <ranges>

namespace katascope {
namespace {

/// The name that the user chose, with the ending and any `%d` of the suggested one put back.
QString completedPath(QString chosen, const ExportRequest& suggested) {
  const QString ending = u'.' + suggested.settings.format->ending;
  if (!chosen.endsWith(ending, Qt::CaseInsensitive)) {
    chosen += ending;
  }
  if (OutputName(suggested.path).isSeries() && !OutputName(chosen).isSeries()) {
    chosen.insert(chosen.size() - ending.size(), QStringLiteral("-%02d"));
  }
  return chosen;
}

} // namespace

ExportDialog::ExportDialog(std::vector<ExportOffer> offers, QWidget* parent)
    : QDialog(parent), form_(new ExportForm(std::move(offers))), preview_(new ExportPreview),
      status_(plainLabel({})), progress_(new QProgressBar), cancel_(pushButton(tr("Cancel"))),
      export_(pushButton(tr("Export…"), Role::Primary)) {
  setWindowTitle(tr("Export"));
  buildLayout();
  progress_->setAccessibleName(tr("Progress"));
  export_->setDefault(true);

  connect(form_, &ExportForm::changed, this, &ExportDialog::refresh);
  connect(preview_, &ExportPreview::ready, this, &ExportDialog::refresh);
  connect(cancel_, &QPushButton::clicked, this, &ExportDialog::reject);
  connect(export_, &QPushButton::clicked, this, &ExportDialog::chooseFile);
  connect(&exporting_, &Background::busyChanged, this, &ExportDialog::showBusy);
  connect(&exporting_, &Background::progressed, this,
          [this](double share) { progress_->setValue(static_cast<int>(share * 100)); });
  showBusy(false);
  refresh();
}

void ExportDialog::reject() {
  if (exporting_.isBusy()) {
    stopping_ = true;
    exporting_.hurry();
  } else {
    QDialog::reject();
  }
}

void ExportDialog::done(int result) {
  form_->remember();
  QDialog::done(result);
}

void ExportDialog::buildLayout() {
  form_->setFixedWidth(220);
  Column{grow(Row{form_, grow(preview_)}.spacing(16)),
         Row{grow(status_), grow(progress_, 2), cancel_, export_}}
      .spacing(16)
      .padded()
      .fill(*this);
  resize(980, 580);
}

void ExportDialog::refresh() {
  const ExportRequest request = form_->request();
  preview_->setRequest(request);
  const auto built = preview_->built();
  const Result<QString> status =
      built ? built->and_then([&](const BuiltSlide& last) { return summaryOf(request, last); })
            : tr("Preparing the preview…");
  if (!exporting_.isBusy()) {
    showStatus(status);
    export_->setEnabled(status.has_value());
  }
}

void ExportDialog::showStatus(const Result<QString>& status) {
  status_->setText(status ? *status : wordsOf(status.error()));
  setRole(*status_, status ? Role::Note : Role::Bad);
}

void ExportDialog::showBusy(bool busy) {
  form_->setEnabled(!busy);
  export_->setEnabled(!busy);
  progress_->setValue(0);
  progress_->setVisible(busy);
  (busy ? static_cast<QWidget*>(cancel_) : form_)->setFocus();
}

void ExportDialog::chooseFile() {
  const ExportRequest request = form_->request();
  const Format& format = *request.settings.format;
  auto* dialog = new QFileDialog(this, tr("Export To"), ExportChoices::lastFolder(),
                                 QStringLiteral("%1 (*.%2)").arg(format.title, format.ending));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  // It could not tell which files a series replaces, so exportTo() asks.
  dialog->setOption(QFileDialog::DontConfirmOverwrite);
  dialog->selectFile(request.path);
  connect(dialog, &QFileDialog::fileSelected, this, &ExportDialog::exportTo, Qt::QueuedConnection);
  dialog->open();
}

void ExportDialog::exportTo(const QString& chosen) {
  ExportRequest request = form_->request();
  request.path = completedPath(chosen, request);
  ExportChoices::storeFolder(QFileInfo(chosen).path());

  const QStringList existing = OutputName(request.path).existing();
  if (existing.isEmpty()) {
    start(request);
    return;
  }
  QMessageBox* question =
      askAbout(this, existing.size() == 1
                         ? tr("\"%1\" already exists. Replace it?").arg(existing.front())
                         : tr("There are already files from \"%1\" to \"%2\". Replace those with "
                              "the same numbers?")
                               .arg(existing.front(), existing.back()));
  addAnswer(*question, tr("&Replace"), QMessageBox::AcceptRole,
            [this, request] { start(request); });
  question->open();
}

void ExportDialog::start(const ExportRequest& request) {
  showStatus(tr("Exporting…"));
  stopping_ = false;
  exporting_.start([request](Job& job) { return runExport(request, job); },
                   [this](const Result<Exported>& result) { finish(result); });
}

void ExportDialog::finish(const Result<Exported>& result) {
  if (!result) {
    const QString words = wordsOf(result.error());
    showStatus(stopping_ ? Result<QString>(words) : refuse(words));
    return;
  }
  const QStringList& files = result->files;
  const QFileInfo first(files.front());
  emit exported(tr("Exported %1 to %2")
                    .arg(files.size() == 1 ? first.fileName() : tr("%L1 files").arg(files.size()),
                         QDir::toNativeSeparators(first.path())));
  accept();
  constexpr std::size_t mostShown = 8;
  QStringList warnings;
  for (const Diagnostic& warning : result->warnings | std::views::take(mostShown)) {
    warnings << wordsOf(warning);
  }
  if (result->warnings.size() > mostShown) {
    warnings << tr("And %L1 more.").arg(result->warnings.size() - mostShown);
  }
  if (!warnings.isEmpty()) {
    showProblem(parentWidget(),
                tr("It is exported, but check these:\n\n%1").arg(warnings.join(u'\n')));
  }
}

} // namespace katascope
