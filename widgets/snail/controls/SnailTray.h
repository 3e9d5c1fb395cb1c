#pragma once

#include "widgets/snail/SnailWidget.h"

namespace katascope {

/// The snail's commands as a row of buttons.
class SnailTray : public QWidget {
  Q_OBJECT

public:
  explicit SnailTray(const SnailWidget::Commands& commands, QWidget* parent = nullptr);
};

} // namespace katascope
