#pragma once

#include <QLineEdit>

namespace katascope::snail {

/// A box that opens over one cell. Enter or a click elsewhere keeps the text; Escape drops it.
class CellEditor : public QLineEdit {
  Q_OBJECT

public:
  explicit CellEditor(QWidget* parent);

  void open(const QRectF& tile, const QString& value);
  void dismiss();

signals:
  /// Only for text that was changed.
  void entered(const QString& value);

protected:
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

private:
  void finish();
};

} // namespace katascope::snail
