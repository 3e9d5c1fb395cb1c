#include "app/window/Progress.h"

#include <QProgressDialog>

namespace katascope {

void showProgress(Background& work, const QString& words, QWidget* parent) {
  auto* dialog = new QProgressDialog(words, QProgressDialog::tr("Cancel"), 0, 100, parent);
  dialog->setWindowTitle(QStringLiteral("Katascope"));
  dialog->setMinimumDuration(500);
  dialog->setValue(0);
  QObject::connect(dialog, &QProgressDialog::canceled, &work, &Background::cancel);
  QObject::connect(&work, &Background::progressed, dialog,
                   [dialog](double share) { dialog->setValue(qRound(share * 99)); });
  QObject::connect(&work, &Background::busyChanged, dialog, [&work, dialog] {
    dialog->disconnect(&work);
    work.disconnect(dialog);
    dialog->reset();
    dialog->deleteLater();
  });
}

} // namespace katascope
