#include "widgets/controls/PathDialog.h"

#include "widgets/controls/Question.h"

namespace katascope {
namespace {

QString unusedPath(const QFileInfo& wanted) {
  QString path = wanted.filePath();
  for (int number = 2; QFile::exists(path); ++number) {
    path = wanted.dir().filePath(
        QStringLiteral("%1-%2.%3")
            .arg(wanted.completeBaseName(), QString::number(number), wanted.suffix()));
  }
  return path;
}

} // namespace

QFileDialog* askForPath(QWidget* parent, QFileDialog::FileMode mode, const QString& title,
                        const QString& folder, const QString& filter) {
  auto* dialog = new QFileDialog(parent, title, folder, filter);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(mode);
  dialog->open();
  return dialog;
}

void askWhereToSave(QWidget* parent, const SaveOffer& offer,
                    const std::function<void(const QString& path)>& save) {
  auto* dialog = new QFileDialog(parent, offer.title, {}, offer.filter);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(offer.ending);
  dialog->selectFile(offer.isOwnFile ? offer.suggested
                                     : unusedPath(QFileInfo(dialog->directory(), offer.suggested)));
  // Qt adds the ending only to a name that has no dot.
  const auto complete = [=, ending = QString(u'.' + offer.ending)](const QString& chosen) {
    const QString path = chosen.endsWith(ending, Qt::CaseInsensitive) ? chosen : chosen + ending;
    if (path == chosen || !QFile::exists(path)) {
      save(path);
      return;
    }
    QMessageBox* box =
        askAbout(parent, QFileDialog::tr("“%1” already exists.").arg(QFileInfo(path).fileName()));
    addAnswer(*box, QFileDialog::tr("&Replace"), QMessageBox::DestructiveRole, [=] { save(path); });
    box->open();
  };
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, complete, Qt::QueuedConnection);
  dialog->open();
}

} // namespace katascope
