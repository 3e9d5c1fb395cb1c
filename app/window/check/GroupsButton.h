#pragma once

#include "app/models/check/CheckModel.h"

#include <QPushButton>

namespace katascope {

/// Says how many groups of cases are run. Its menu leaves some out, or runs one alone.
class GroupsButton : public QPushButton {
  Q_OBJECT

public:
  explicit GroupsButton(CheckModel& model, QWidget* parent = nullptr);

private:
  void fillMenu();
  void showCount();
  void skip(const check::GroupTitles& skipped);

  CheckModel& model_;
};

} // namespace katascope
