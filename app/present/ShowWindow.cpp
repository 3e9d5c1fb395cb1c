#include "app/present/ShowWindow.h"

#include <QHBoxLayout>
#include <QIcon>

namespace katascope {

ShowWindow::ShowWindow(const QString& title) : row_(new QHBoxLayout(this)), content_(new QWidget) {
  setWindowTitle(title);
  setWindowIcon(QIcon(QStringLiteral(":/katascope.svg")));
  setFocusPolicy(Qt::ClickFocus);
  row_->setContentsMargins({});
  row_->setSpacing(0);
  row_->addWidget(content_, 1);
}

void ShowWindow::cover(QWidget* sheet) {
  sheet_ = sheet;
  sheet->setParent(this);
  sheet->setGeometry(rect());
  sheet->show();
  sheet->raise();
  sheet->setFocus();
}

void ShowWindow::dockAtLeft(QWidget* panel) {
  if (panel->parentWidget() != this) {
    row_->insertWidget(0, panel);
    panel->show();
  }
}

void ShowWindow::resizeEvent(QResizeEvent* /*event*/) {
  if (sheet_ && sheet_->parentWidget() == this) {
    sheet_->setGeometry(rect());
  }
}

void ShowWindow::closeEvent(QCloseEvent* /*event*/) {
  emit closed();
}

} // namespace katascope
