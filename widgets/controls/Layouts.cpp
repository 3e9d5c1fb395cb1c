#include "widgets/controls/Layouts.h"

#include "widgets/controls/Roles.h"

#include <QLabel>

namespace katascope {

Item::Item(QWidget* widget, Qt::Alignment alignment)
    : add_([=](QBoxLayout& into, int share) {
        if (widget != nullptr) {
          into.addWidget(widget, share, alignment);
        }
      }) {}

Item::Item(QLayout* layout)
    : add_([=](QBoxLayout& into, int share) { into.addLayout(layout, share); }) {}

Item::Item(const Box& box) : Item(box.layout()) {}

Item::Item(Space space)
    : add_([=](QBoxLayout& into, int /*share*/) { into.addSpacing(space.pixels); }) {}

Item::Item(Stretch stretch)
    : add_([=](QBoxLayout& into, int /*share*/) { into.addStretch(stretch.share); }) {}

Item::Item(const Field& field)
    : add_([=](QBoxLayout& into, int share) {
        if (!into.isEmpty()) {
          into.addSpacing(8);
        }
        into.addWidget(plainLabel(field.heading, Role::Heading));
        into.addWidget(field.control, share);
        field.control->setAccessibleName(field.heading);
      }) {}

Item grow(Item item, int share) {
  item.share_ = share;
  return item;
}

void addField(QBoxLayout& column, const QString& heading, QWidget* control) {
  Item(Field{heading, control}).addTo(column);
}

Box::Box(QBoxLayout* layout, int pixels) : layout_(layout) {
  margins({}).spacing(pixels);
}

Box& Box::spacing(int pixels) {
  layout_->setSpacing(pixels);
  return *this;
}

Box& Box::margins(QMargins pixels) {
  layout_->setContentsMargins(pixels);
  return *this;
}

QBoxLayout* Box::fill(QWidget& owner) const {
  owner.setLayout(layout_);
  return layout_;
}

QWidget* Box::widget() const {
  return fill(*new QWidget)->parentWidget();
}

Row::Row(std::initializer_list<Item> items) : Box(new QHBoxLayout, 6) {
  for (const Item& item : items) {
    item.addTo(*layout());
  }
}

Column::Column(std::initializer_list<Item> items) : Box(new QVBoxLayout, 4) {
  for (const Item& item : items) {
    item.addTo(*layout());
  }
}

Form::Form(std::initializer_list<Field> fields) : Box(new QVBoxLayout, 4) {
  for (const Field& field : fields) {
    Item(field).addTo(*layout());
  }
}

} // namespace katascope
