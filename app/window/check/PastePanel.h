#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace katascope {

/// Boxes for an input and for what the user's program printed for it.
class PastePanel : public QWidget {
  Q_OBJECT

public:
  explicit PastePanel(const QString& inputLabel, QWidget* parent = nullptr);

  QString input() const;
  QString output() const;

public slots:
  /// Fills the input box, unless the user has changed it.
  void suggestInput(const QString& input);
  void setWarning(const QString& warning);

signals:
  void edited();

private:
  QPlainTextEdit* input_;
  QLabel* warning_;
  QPlainTextEdit* output_;
  QString suggested_;
};

/// A box for a program's text: fixed-width type, and Tab moves on.
QPlainTextEdit* programTextBox();

} // namespace katascope
