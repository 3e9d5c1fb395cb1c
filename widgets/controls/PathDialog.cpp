#include "widgets/controls/PathDialog.h"

namespace katascope {

QFileDialog* askForPath(QWidget* parent, QFileDialog::FileMode mode, const QString& title,
                        const QString& folder, const QString& filter) {
  auto* dialog = new QFileDialog(parent, title, folder, filter);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(mode);
  dialog->open();
  return dialog;
}

} // namespace katascope
