#include "app/window/talk/TextSlideDialog.h"

#include "app/files/Files.h"
#include "app/slides/BuiltSlide.h"
#include "app/slides/Images.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Question.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Miniature.h"
#include "widgets/stage/WindowStyle.h"
#include "widgets/text/TextSlide.h"

#include <QDialogButtonBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>

namespace katascope {
namespace {

/// It passes a pasted or dropped file or image on to its dialog.
class MarkdownBox : public QPlainTextEdit {
public:
  using QPlainTextEdit::QPlainTextEdit;

protected:
  bool canInsertFromMimeData(const QMimeData* data) const override {
    return holdsFileOrText(*data);
  }
  void insertFromMimeData(const QMimeData* data) override {
    if (openFileElseText(*this, *data)) {
      QPlainTextEdit::insertFromMimeData(data);
    }
  }
};

} // namespace

TextSlideDialog::TextSlideDialog(const TextSpec& text, const Talk& talk,
                                 std::function<bool(const TextSpec&)> keep, QWidget* parent)
    : QDialog(parent), original_(text), images_(talk.images()), keep_(std::move(keep)),
      title_(new QLineEdit(text.title)), text_(new MarkdownBox(text.text)),
      picture_(new Miniature(tr("Preview"))), warning_(plainLabel({}, Role::Bad)),
      caveat_(plainLabel({}, Role::Warning)) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Text Slide"));
  resize(960, 460);
  text_->setTabChangesFocus(true);
  text_->setFont(fontOf(Face::Mono, 14));
  picture_->setTheme(findTheme(talk.theme));
  setAcceptDrops(true);
  QPushButton* choose = pushButton(tr("Add a picture…"));
  choose->setAutoDefault(false);
  connect(choose, &QPushButton::clicked, this, &TextSlideDialog::chooseImage);

  caveat_->hide();
  QLabel* help = plainLabel(tr("The text is Markdown: **bold**, *italic*, `code`, lists, quotes, "
                               "tables and ``` blocks. Drop or paste a picture to add it."),
                            Role::Note);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  setRole(*buttons->button(QDialogButtonBox::Ok), Role::Primary);
  buttons->button(QDialogButtonBox::Ok)->setShortcut(Qt::CTRL | Qt::Key_Return);
  Row{grow(Column{Field{tr("Title"), title_}, Field{tr("Text"), text_}, choose}, 4),
      grow(Column{Field{tr("Preview"), picture_}, warning_, caveat_, help, Stretch(), buttons}, 5)}
      .spacing(16)
      .padded()
      .fill(*this);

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
  QMessageBox* box = askAbout(this, tr("Discard what you typed?"));
  addAnswer(*box, tr("&Discard"), QMessageBox::DestructiveRole, [this] {
    done(Rejected);
    // Two windows go at once, after which a window manager may give the keyboard to none.
    parentWidget()->window()->activateWindow();
  });
  box->setDefaultButton(QMessageBox::Cancel);
  box->open();
}

// A box alters some characters, such as a no-break space, so one that was not edited is not read.
TextSpec TextSlideDialog::typed() const {
  const QString text = text_->document()->isUndoAvailable() ? text_->toPlainText() : original_.text;
  const auto named = imagesNamedIn(text, images_);
  // A slide of format 1 stays one until it is given an image.
  return {title_->isModified() ? title_->text() : original_.title, text,
          original_.images || (named && !named->empty()) ? named : std::nullopt};
}

void TextSlideDialog::chooseImage() {
  connect(askForPath(this, QFileDialog::ExistingFiles, tr("Add a Picture"), {},
                     tr("Pictures (*.png *.jpg *.jpeg *.svg *.gif *.bmp *.webp)")),
          &QFileDialog::filesSelected, this, &TextSlideDialog::openFiles);
}

void TextSlideDialog::openFile(const QString& path) {
  if (const auto file = importImage(path)) {
    addImage(*file);
  } else {
    showProblem(this, wordsOf(file.error()));
  }
}

void TextSlideDialog::openFiles(const QStringList& paths) {
  for (const QString& path : paths) {
    openFile(path);
  }
}

void TextSlideDialog::openImage(const QImage& image) {
  if (!image.isNull()) {
    addImage(importImage(image, tr("picture")));
  }
}

void TextSlideDialog::addImage(const ImageFile& file) {
  static const QRegularExpression signs(QStringLiteral(R"([^\p{L}\p{N}.]+)"));
  const QByteArray base64 = file.bytes.toBase64();
  const QString plain = QString(file.name).replace(signs, QStringLiteral("-"));
  QString name = plain;
  for (int number = 2; images_.try_emplace(name, base64).first->second != base64; ++number) {
    name = QString::number(number) + u'-' + plain;
  }
  QTextCursor caret = text_->textCursor();
  caret.setKeepPositionOnInsert(true);
  QTextCursor end(text_->document());
  end.movePosition(QTextCursor::End);
  // Pictures in one paragraph stand side by side.
  const QString gap =
      end.block().text().startsWith(u"![") ? QStringLiteral(" ") : QStringLiteral("\n\n");
  end.insertText(gap + QStringLiteral("![%1](%2)")
                           .arg(QFileInfo(plain).completeBaseName().replace(u'-', u' '), name));
  // Or what is typed next would join the picture's line.
  caret.setKeepPositionOnInsert(false);
  text_->setTextCursor(caret);
  if (isBeyondQt(file.bytes)) {
    caveat_->setText(
        tr("%1 has parts that may not be drawn, such as arrowheads, filters or lines of text. "
           "Check the preview, or add it as a PNG.")
            .arg(file.name));
    caveat_->show();
  }
}

void TextSlideDialog::dragEnterEvent(QDragEnterEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->setAccepted(holdsFileOrText(*event->mimeData()));
}

void TextSlideDialog::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->setAccepted(!openFileElseText(*this, *event->mimeData()));
}

void TextSlideDialog::preview() {
  const TextSpec spec = typed();
  const auto slide = std::make_shared<TextSlide>(spec.title, spec.text);
  const Warnings flaws = giveImages(slide->markdown(), spec);
  picture_->display(slide, {});
  colouring_.cancel();
  if (!slide->markdown().codeBlocks().empty()) {
    colouring_.start([spec](Job& job) { return buildSlide({spec}, job); },
                     [this](const Result<BuiltSlide>& built) {
                       picture_->display(built ? built->slide : nullptr, {});
                     });
  }
  TextLog log;
  Frame{*slide, windowTheme(), {}}.logText(log);
  warning_->setText(flaws.empty() ? tr("Some text is cut off. Shorten it, or split the slide.")
                                  : wordsOf(flaws.front()));
  warning_->setVisible(!flaws.empty() || !log.cutOff(fullSlide).isEmpty());
  emit edited(spec);
}

} // namespace katascope
