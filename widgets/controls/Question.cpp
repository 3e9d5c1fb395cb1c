#include "widgets/controls/Question.h"

#include <QPushButton>

namespace katascope {

QMessageBox* askAbout(QWidget* window, const QString& question) {
  auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Katascope"), {},
                              QMessageBox::NoButton, window);
  box->setTextFormat(Qt::PlainText);
  box->setText(question);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setEscapeButton(box->addButton(QMessageBox::Cancel));
  return box;
}

QPushButton* addAnswer(QMessageBox& box, const QString& text, QMessageBox::ButtonRole role,
                       const std::function<void()>& then) {
  QPushButton* button = box.addButton(text, role);
  QObject::connect(button, &QPushButton::clicked, box.parent(), then);
  return button;
}

} // namespace katascope
