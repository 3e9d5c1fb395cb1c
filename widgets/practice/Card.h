#pragma once

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"

#include <QFrame>

namespace katascope {

/// A rounded part of a page, with a title at its left and a remark at its right.
class Card : public QFrame {
public:
  /// `corner` follows the remark, and may be null.
  explicit Card(const Item& content, QWidget* corner = nullptr);

  void setHeading(const QString& title, const QString& remark = {}, Role role = Role::Note);

private:
  QLabel* title_;
  QLabel* remark_;
};

} // namespace katascope
