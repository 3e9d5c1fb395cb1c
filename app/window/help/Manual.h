#pragma once

#include <QDialog>

namespace katascope {

/// The README and the pages under docs/, which are built into the program. It deletes itself.
class Manual : public QDialog {
  Q_OBJECT

public:
  explicit Manual(QWidget* parent,
                  const QString& page = QStringLiteral(":/manual/README.md#manual"));
};

} // namespace katascope
