#pragma once

#include "widgets/controls/Roles.h"

#include <QWidget>

class QBoxLayout;

namespace katascope {

class PageStack;

/// The switches for kata and mode, and a few buttons. In a narrow window it takes two rows, and
/// leaves the buttons to the menus.
class TopBar : public QWidget {
  Q_OBJECT

public:
  explicit TopBar(PageStack& pages, QWidget* parent = nullptr);

  QWidget* addButton(QAction* action, Role role = Role::Plain);

protected:
  void resizeEvent(QResizeEvent* event) override;

private:
  QWidget* katas_;
  QWidget* modes_;
  QWidget* buttons_;
  QBoxLayout* row_;
};

} // namespace katascope
