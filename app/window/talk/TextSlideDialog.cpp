#include "app/window/talk/TextSlideDialog.h"

#include "app/slides/BuiltSlide.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Miniature.h"
#include "widgets/stage/WindowStyle.h"
#include "widgets/text/TextSlide.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace katascope {

TextSlideDialog::TextSlideDialog(const TextSpec& text, const Theme* theme,
                                 std::function<bool(const TextSpec&)> keep, QWidget* parent)
    : QDialog(parent), original_(text), keep_(std::move(keep)), title_(new QLineEdit(text.title)),
      text_(new QPlainTextEdit(text.text)), picture_(new Miniature(tr("Preview"))),
      warning_(plainLabel(tr("Some text is cut off. Shorten it, or split the slide."), Role::Bad)) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Text Slide"));
  resize(960, 460);
  text_->setTabChangesFocus(true);
  text_->setFont(fontOf(Face::Mono, 14));
  picture_->setTheme(theme);

  auto* fields = new QVBoxLayout;
  addField(*fields, tr("Title"), title_);
  addField(*fields, tr("Text"), text_);
  auto* result = new QVBoxLayout;
  addField(*result, tr("Preview"), picture_);
  result->addWidget(warning_);
  result->addWidget(
      plainLabel(tr("The text is Markdown: **bold**, *italic*, `code`, lists, quotes, "
                    "tables and ``` blocks. Images are not loaded."),
                 Role::Note));
  result->addStretch();
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  setRole(*buttons->button(QDialogButtonBox::Ok), Role::Primary);
  buttons->button(QDialogButtonBox::Ok)->setShortcut(Qt::CTRL | Qt::Key_Return);
  result->addWidget(buttons);
  auto* row = new QHBoxLayout(this);
  row->setSpacing(16);
  row->addLayout(fields, 4);
  row->addLayout(result, 5);

  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(title_, &QLineEdit::textChanged, this, &TextSlideDialog::preview);
  connect(text_, &QPlainTextEdit::textChanged, this, &TextSlideDialog::preview);
  title_->setFocus();
  preview();
}

void TextSlideDialog::accept() {
  if (keep_(typed())) {
    QDialog::accept();
  }
}

void TextSlideDialog::reject() {
  if (typed() == original_) {
    QDialog::reject();
    return;
  }
  auto* box = new QMessageBox(QMessageBox::Question, windowTitle(), tr("Discard what you typed?"),
                              QMessageBox::Discard | QMessageBox::Cancel, this);
  box->setAttribute(Qt::WA_DeleteOnClose);
  connect(box->button(QMessageBox::Discard), &QAbstractButton::clicked, this,
          [this] { done(Rejected); });
  box->open();
}

// A box alters some characters, such as a no-break space, so one that was not edited is not read.
TextSpec TextSlideDialog::typed() const {
  return {title_->isModified() ? title_->text() : original_.title,
          text_->document()->isModified() ? text_->toPlainText() : original_.text};
}

void TextSlideDialog::preview() {
  const auto slide = std::make_shared<TextSlide>(title_->text(), text_->toPlainText());
  picture_->display(slide, {});
  colouring_.cancel();
  if (!slide->codeBlocks().empty()) {
    colouring_.start([spec = TextSpec{title_->text(), text_->toPlainText()}](
                         Job& job) { return buildSlide({spec}, job); },
                     [this](const Result<BuiltSlide>& built) {
                       picture_->display(built ? built->slide : nullptr, {});
                     });
  }
  TextLog log;
  Frame{*slide, windowTheme(), {}}.logText(log);
  warning_->setVisible(!log.cutOff(fullSlide).isEmpty());
  emit edited({title_->text(), text_->toPlainText()});
}

} // namespace katascope
