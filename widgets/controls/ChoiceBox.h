#pragma once

#include <QComboBox>

namespace katascope {

/// A combo box that fits a narrow column, and gives the keys back once the mouse has chosen.
class ChoiceBox : public QComboBox {
  Q_OBJECT

public:
  explicit ChoiceBox(QWidget* parent = nullptr);
};

} // namespace katascope
