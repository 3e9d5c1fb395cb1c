#include "widgets/controls/ChoiceBox.h"

#include <QStyledItemDelegate>

namespace katascope {

ChoiceBox::ChoiceBox(QWidget* parent) : QComboBox(parent) {
  setFocusPolicy(Qt::TabFocus);
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMaxVisibleItems(20);
  // The default delegate ignores the style sheet.
  setItemDelegate(new QStyledItemDelegate(this));
}

} // namespace katascope
