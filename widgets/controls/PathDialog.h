#pragma once

#include <QFileDialog>

#include <functional>

namespace katascope {

/// Opens a dialog that does not block the caller, and deletes itself.
QFileDialog* askForPath(QWidget* parent, QFileDialog::FileMode mode, const QString& title,
                        const QString& folder = {}, const QString& filter = {});

struct SaveOffer {
  QString title;
  QString filter;
  /// Without its dot. The path gets it, since a file is known by its ending.
  QString ending;
  QString suggested;
  /// If not, and a file has the suggested name, the name gets a number.
  bool isOwnFile = false;
};

/// The same for a file to write. It asks before it gives the path of one that is there.
void askWhereToSave(QWidget* parent, const SaveOffer& offer,
                    const std::function<void(const QString& path)>& save);

} // namespace katascope
