#pragma once

#include <QFileDialog>

namespace katascope {

/// Opens a dialog that does not block the caller, and deletes itself.
QFileDialog* askForPath(QWidget* parent, QFileDialog::FileMode mode, const QString& title,
                        const QString& folder = {}, const QString& filter = {});

} // namespace katascope
