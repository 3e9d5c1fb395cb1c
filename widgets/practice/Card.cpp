#include "widgets/practice/Card.h"

#include "widgets/controls/Layouts.h"
#include "widgets/stage/Fonts.h"
#include "widgets/stage/Words.h"

#include <QLabel>

namespace katascope {

Card::Card(const Item& content, QWidget* corner)
    : title_(plainLabel({}, Role::Heading)), remark_(plainLabel({})) {
  setRole(*this, Role::Well);
  title_->setFont(fontOf(Face::Sans, 15, true));
  title_->setMinimumWidth(1);
  remark_->setWordWrap(false);
  for (QLabel* label : {title_, remark_}) {
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::ClickFocus);
  }
  Column{Row{grow(title_), remark_, corner}, content}
      .spacing(6)
      .margins({12, 10, 12, 10})
      .fill(*this);
}

void Card::setHeading(const QString& title, const QString& remark, Role role) {
  title_->setText(shortened(title, 120));
  remark_->setText(remark_->fontMetrics().elidedText(remark, Qt::ElideLeft, 240));
  setRole(*remark_, role);
}

} // namespace katascope
