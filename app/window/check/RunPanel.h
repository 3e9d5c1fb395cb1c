#pragma once

#include "app/models/check/CheckModel.h"
#include "widgets/controls/Layouts.h"

#include <QFileDialog>
#include <QWidget>

namespace katascope {

/// Where and how the command runs: its folder, its limits and its cases.
class RunPanel : public QWidget {
  Q_OBJECT

public:
  explicit RunPanel(CheckModel& model, QWidget* parent = nullptr);

private:
  /// A box for a path, with a button that asks for one.
  Column pathField(const QString& heading, QString CheckSetup::*path, const QString& hint,
                   QFileDialog::FileMode mode);
  Row limitFields();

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
