#pragma once

#include <QBoxLayout>

#include <functional>
#include <initializer_list>

// Layouts that are written as they look: Column{title, grow(list), Row{Stretch(), ok}}.fill(*this).
namespace katascope {

class Box;

struct Space {
  int pixels = 0;
};
struct Stretch {
  int share = 1;
};
/// A control under its heading, which is also its accessible name.
struct Field {
  QString heading;
  QWidget* control = nullptr;
};

/// Anything that can stand in a Row or a Column.
class Item {
public:
  /// Null is left out.
  Item(QWidget* widget, Qt::Alignment alignment = {});
  Item(QLayout* layout);
  Item(const Box& box);
  Item(Space space);
  Item(Stretch stretch);
  Item(const Field& field);

  void addTo(QBoxLayout& layout) const { add_(layout, share_); }

  /// The same, with a share of the room that is to spare.
  friend Item grow(Item item, int share);

private:
  std::function<void(QBoxLayout&, int share)> add_;
  int share_ = 0;
};

Item grow(Item item, int share = 1);

/// For a column that is filled in a loop.
void addField(QBoxLayout& column, const QString& heading, QWidget* control);

/// It has no margins until it is given some. Whatever it is put into owns its layout.
class Box {
public:
  Box& spacing(int pixels);
  Box& margins(QMargins pixels);
  /// With the margins of a dialog or a card.
  Box& padded() { return margins({14, 12, 14, 12}); }

  QBoxLayout* layout() const { return layout_; }
  QBoxLayout* fill(QWidget& owner) const;
  /// A new widget that it fills.
  QWidget* widget() const;

protected:
  Box(QBoxLayout* layout, int pixels);

private:
  QBoxLayout* layout_;
};

struct Row : Box {
  Row(std::initializer_list<Item> items);
};

struct Column : Box {
  Column(std::initializer_list<Item> items);
};

struct Form : Box {
  Form(std::initializer_list<Field> fields);
};

} // namespace katascope
