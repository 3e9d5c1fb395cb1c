#include "widgets/controls/InputEditor.h"

#include "widgets/controls/FileElseText.h"
#include "widgets/stage/Fonts.h"
#include "widgets/stage/WindowStyle.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace katascope {
namespace {

/// A text document lays out this much within a few frames, even as one line.
constexpr std::size_t largestEditable = 100'000;

QString startOf(std::string_view text) {
  constexpr qsizetype lines = 60;
  constexpr qsizetype columns = 200;
  QString start = QString::fromUtf8(text.substr(0, largestEditable * 10));
  start.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
  QString result;
  for (const QStringView line : QStringView(start).split(u'\n').mid(0, lines)) {
    result.append(line.left(columns)).append(line.size() > columns ? u"…\n" : u"\n");
  }
  return result + u'…';
}

/// These belong to the window even while the box has the focus.
bool isWindowKey(const QKeyEvent& event) {
  const bool paging = event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown;
  const bool command = event.key() == Qt::Key_Return && event.modifiers() == Qt::ControlModifier;
  return paging || command || event.matches(QKeySequence::Undo) ||
         event.matches(QKeySequence::Redo);
}

} // namespace

InputEditor::InputEditor(int lines, QWidget* parent) : QPlainTextEdit(parent), lines_(lines) {
  setFont(fontOf(Face::Mono, lines == 1 ? 18 : 14));
  setLineWrapMode(NoWrap);
  setTabChangesFocus(true);
  setTabStopDistance(fontMetrics().horizontalAdvance(u'0') * 4);
  setUndoRedoEnabled(false);
  // The window takes drops, since one is meant to replace the input and not to land inside it.
  setAcceptDrops(false);
  viewport()->setAcceptDrops(false);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(this, &QPlainTextEdit::textChanged, this, &InputEditor::onTextChanged);
}

QSize InputEditor::sizeHint() const {
  constexpr int frameAndScrollBar = 24;
  return {0, fontMetrics().lineSpacing() * lines_ + frameAndScrollBar};
}

void InputEditor::showText(const std::shared_ptr<const std::string>& text) {
  const bool same = text == text_ || *text == *text_;
  text_ = text;
  underline({}, {});
  if (!same) {
    const QScopedValueRollback quiet(showing_, true);
    abridged_ = text->size() > largestEditable;
    setPlainText(abridged_ ? startOf(*text) : QString::fromStdString(*text));
  }
}

void InputEditor::underline(const std::vector<Diagnostic>& errors, const Warnings& warnings) {
  const auto firstFew = [](const std::vector<Diagnostic>& all) {
    return std::vector(all.begin(), all.begin() + std::min<std::ptrdiff_t>(std::ssize(all), 100));
  };
  errors_ = firstFew(errors);
  warnings_ = firstFew(warnings);
  restyleUnderlines();
  if (!errors.empty() && !hasFocus() && !extraSelections().isEmpty()) {
    QTextCursor start = extraSelections().constFirst().cursor;
    start.clearSelection();
    setTextCursor(start);
  }
}

void InputEditor::restyleUnderlines() {
  QList<QTextEdit::ExtraSelection> marks;
  const auto mark = [&](const Diagnostic& problem, const QColor& colour) {
    const QTextBlock block =
        document()->findBlockByNumber(static_cast<int>(problem.place.line) - 1);
    // What an option would mend, with no span of its own, is the fault of no one character.
    const bool blamesNone = problem.remedy && problem.span.length == 0;
    if (!block.isValid() || blamesNone || problem.span.end() > text_->size()) {
      return;
    }
    const auto unitsIn = [](std::string_view part) {
      return static_cast<int>(
          QString::fromUtf8(part.substr(0, largestEditable)).remove(u'\r').size());
    };
    const std::string_view before = std::string_view(*text_).substr(0, problem.span.offset);
    const int column = unitsIn(before.substr(before.find_last_of("\r\n") + 1));
    if (column >= block.length()) {
      return;
    }
    // An empty span, such as a missing cell, is shown by the character beside it.
    const int length = std::max(1, unitsIn(problem.span.in(*text_)));
    const bool atLineEnd = column > 0 && column == block.length() - 1;
    QTextEdit::ExtraSelection selection{QTextCursor(block), {}};
    selection.cursor.setPosition(block.position() + column - (atLineEnd ? 1 : 0));
    selection.cursor.setPosition(
        std::min(selection.cursor.position() + length, document()->characterCount() - 1),
        QTextCursor::KeepAnchor);
    selection.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    selection.format.setUnderlineColor(colour);
    selection.format.setBackground(faded(colour, 0.22));
    marks << selection;
  };
  for (const Diagnostic& error : errors_) {
    mark(error, windowTheme().bad);
  }
  for (const Diagnostic& warning : warnings_) {
    mark(warning, windowTheme().nowText);
  }
  setExtraSelections(marks);
}

bool InputEditor::event(QEvent* event) {
  if (event->type() == QEvent::StyleChange) {
    restyleUnderlines();
  }
  return QPlainTextEdit::event(event);
}

void InputEditor::keyPressEvent(QKeyEvent* event) {
  const bool copiesNothing = event->matches(QKeySequence::Copy) && !textCursor().hasSelection();
  const bool endsTheLine =
      lines_ == 1 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
  if (isWindowKey(*event) || copiesNothing || endsTheLine) {
    event->ignore();
  } else {
    QPlainTextEdit::keyPressEvent(event);
  }
}

bool InputEditor::canInsertFromMimeData(const QMimeData* source) const {
  return holdsFileOrText(*source);
}

void InputEditor::insertFromMimeData(const QMimeData* source) {
  const auto pasted = openFileElseText(*this, *source);
  if (!pasted) {
    return;
  }
  if (abridged_ || pasted->size() > static_cast<qsizetype>(largestEditable)) {
    // The document never sees it. Nobody adds this much to a text, so it replaces the text.
    emit replaced(pasted->toStdString());
    return;
  }
  const QScopedValueRollback pasting(pasting_, true);
  insertPlainText(*pasted);
}

QMimeData* InputEditor::createMimeDataFromSelection() const {
  if (!abridged_ || !isAllSelected()) {
    return QPlainTextEdit::createMimeDataFromSelection();
  }
  auto* whole = new QMimeData;
  whole->setText(QString::fromStdString(*text_));
  return whole;
}

bool InputEditor::isAllSelected() const {
  const QTextCursor cursor = textCursor();
  return cursor.selectionEnd() - cursor.selectionStart() == document()->characterCount() - 1;
}

void InputEditor::onTextChanged() {
  if (showing_) {
    return;
  }
  // toPlainText() would turn no-break spaces into plain ones.
  QString text = document()->toRawText();
  text.replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
  if (abridged_ && text.size() > 1) {
    // Only the start is here, so taking the edit would lose the rest.
    QMetaObject::invokeMethod(
        this, [this] { showText(std::exchange(text_, std::make_shared<std::string>())); },
        Qt::QueuedConnection);
    return;
  }
  abridged_ = false;
  text_ = std::make_shared<std::string>(text.toStdString());
  const auto edited = text_;
  pasting_ ? emit replaced(*edited) : emit typed(*edited);
}

} // namespace katascope
