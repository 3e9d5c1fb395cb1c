#include "widgets/practice/EvidenceBox.h"

#include "widgets/code/CodeLine.h"
#include "widgets/stage/WindowStyle.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>

namespace katascope {

EvidenceBox::EvidenceBox(const QString& name, QWidget* parent) : QTextEdit(parent) {
  setAccessibleName(name);
  setReadOnly(true);
  setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  setTabChangesFocus(true);
  setFont(fontOf(Face::Mono, 14));
  setStyleSheet(QStringLiteral("QTextEdit { padding: 0; }"));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
          [this](QSizeF size) {
            setMaximumHeight(qCeil(size.height()) + 2 * frameWidth() + 2);
            updateGeometry();
          });
}

void EvidenceBox::setEvidence(Evidence evidence) {
  setVisible(!evidence.words.isEmpty() || evidence.code);
  if (evidence != evidence_) {
    evidence_ = std::move(evidence);
    write();
  }
}

// It asks for little, so that the buttons under it stay in view, and grows where there is room.
QSize EvidenceBox::sizeHint() const {
  return {200, std::min(maximumHeight(), 125)};
}

QSize EvidenceBox::minimumSizeHint() const {
  return {100, sizeHint().height()};
}

void EvidenceBox::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) {
    write();
  }
  QTextEdit::changeEvent(event);
}

void EvidenceBox::write() {
  const Theme& theme = windowTheme();
  clear();
  QTextCursor cursor(document());
  const auto add = [&cursor](const QString& words, const QColor& colour) {
    QTextCharFormat format;
    format.setForeground(colour);
    cursor.insertText(words, format);
  };
  const int end = evidence_.code
                      ? std::min(static_cast<int>(evidence_.code->lines.size()), evidence_.line + 2)
                      : 0;
  for (int line = std::max(0, evidence_.line - 2); line < end; ++line) {
    QTextBlockFormat block;
    block.setBackground(line == evidence_.line ? mix(theme.stage, theme.bad, 0.2) : theme.panel);
    block.setBottomMargin(line + 1 == end ? 10 : 0);
    cursor.setBlockFormat(block);
    add(QStringLiteral("%1%2 ").arg(QChar(line == evidence_.line ? u'>' : u' ')).arg(line + 1, 3),
        theme.muted);
    for (const CodeRun& run : runsOf(evidence_.code->at(line), theme)) {
      add(run.words, run.colour);
    }
    cursor.insertBlock({});
  }
  add(evidence_.words, theme.text);
  moveCursor(QTextCursor::Start);
}

} // namespace katascope
