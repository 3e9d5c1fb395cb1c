#pragma once

#include <QMessageBox>

#include <functional>

namespace katascope {

/// In plain text, with a button to cancel. It deletes itself. The caller adds the answers, and
/// opens it.
QMessageBox* askAbout(QWidget* window, const QString& question);

QPushButton* addAnswer(QMessageBox& box, const QString& text, QMessageBox::ButtonRole role,
                       const std::function<void()>& then);

} // namespace katascope
