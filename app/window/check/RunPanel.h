#pragma once

#include "app/models/check/CheckModel.h"

#include <QFileDialog>
#include <QWidget>

class QBoxLayout;

namespace katascope {

/// Where and how the command runs: its folder, its limits, and the file whose saving reruns it.
class RunPanel : public QWidget {
  Q_OBJECT

public:
  explicit RunPanel(CheckModel& model, QWidget* parent = nullptr);

private:
  /// A box for a path, with a button that opens a dialog.
  void addPath(QBoxLayout& column, const QString& heading, const QString& placeholder,
               QString CheckSetup::*path, QFileDialog::FileMode mode);
  void addLimits(QBoxLayout& column);
  void addWatch(QBoxLayout& column);

  CheckModel& model_;
};

/// Changes one part of the model's setup.
template <typename Change>
void changeSetup(CheckModel& model, Change change) {
  CheckSetup setup = model.setup();
  change(setup);
  model.setSetup(std::move(setup));
}

} // namespace katascope
