#include "app/window/check/PastePanel.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Fonts.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace katascope {

PastePanel::PastePanel(const QString& inputLabel, QWidget* parent)
    : QWidget(parent), input_(programTextBox()), warning_(plainLabel({}, Role::Warning)),
      output_(programTextBox()) {
  Column{Field{inputLabel, input_}, warning_, Field{tr("Your program's output"), output_}}
      .margins({0, 6, 0, 0})
      .fill(*this);
  input_->setFixedHeight(76);
  output_->setLineWrapMode(QPlainTextEdit::NoWrap);
  output_->setPlaceholderText(tr("Paste it here"));
  warning_->hide();
  setFocusProxy(output_);
  connect(input_, &QPlainTextEdit::textChanged, this, &PastePanel::edited);
  connect(output_, &QPlainTextEdit::textChanged, this, &PastePanel::edited);
}

QString PastePanel::input() const {
  return input_->toPlainText();
}

QString PastePanel::output() const {
  return output_->toPlainText();
}

void PastePanel::suggestInput(const QString& input) {
  if (input != suggested_ && this->input() == std::exchange(suggested_, input)) {
    input_->setPlainText(input);
  }
}

void PastePanel::setWarning(const QString& warning) {
  warning_->setText(warning);
  warning_->setVisible(!warning.isEmpty());
}

QPlainTextEdit* programTextBox() {
  auto* box = new QPlainTextEdit;
  box->setFont(fontOf(Face::Mono, 13));
  box->setTabChangesFocus(true);
  return box;
}

} // namespace katascope
