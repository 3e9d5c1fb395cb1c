#include "widgets/snail/controls/CellEditor.h"

#include "widgets/stage/Fonts.h"
#include "widgets/stage/Rects.h"

#include <QKeyEvent>

namespace katascope::snail {

CellEditor::CellEditor(QWidget* parent) : QLineEdit(parent) {
  setAccessibleName(tr("Cell value"));
  setAlignment(Qt::AlignCenter);
  hide();
}

void CellEditor::open(const QRectF& tile, const QString& value) {
  setFont(fontOf(Face::Mono, std::max(15.0, tile.height() * 0.34)));
  const double width =
      fontMetrics().horizontalAdvance(value.left(20)) + 2.0 * fontMetrics().height();
  QRect box =
      centredAt(tile.center(), tile.size().expandedTo({std::max(64.0, width), 34})).toRect();
  box.moveLeft(std::clamp(box.left(), 0, std::max(0, parentWidget()->width() - box.width())));
  setGeometry(box);
  setText(value);
  selectAll();
  show();
  setFocus();
}

void CellEditor::dismiss() {
  setModified(false);
  if (hasFocus()) {
    parentWidget()->setFocus();
  }
  hide();
}

void CellEditor::finish() {
  const bool changed = isModified();
  dismiss();
  if (changed) {
    emit entered(text());
  }
}

void CellEditor::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    finish();
  } else if (event->key() == Qt::Key_Escape) {
    dismiss();
  } else {
    QLineEdit::keyPressEvent(event);
    // A key that the box has no use for must not move the picture under it.
    event->accept();
  }
}

void CellEditor::focusOutEvent(QFocusEvent* event) {
  QLineEdit::focusOutEvent(event);
  if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
    finish();
  }
}

} // namespace katascope::snail
