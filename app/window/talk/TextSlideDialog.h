#pragma once

#include "app/models/Background.h"
#include "app/models/SlideSpec.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace katascope {

class Miniature;
struct Theme;

/// Edits a text slide beside a picture of it. It deletes itself when closed.
class TextSlideDialog : public QDialog {
  Q_OBJECT

public:
  /// `keep` is given the text on OK, and the dialog stays open if it returns false.
  TextSlideDialog(const TextSpec& text, const Theme* theme,
                  std::function<bool(const TextSpec&)> keep, QWidget* parent);

  void accept() override;
  /// Asks first, if anything was typed.
  void reject() override;

signals:
  void edited(const katascope::TextSpec& text);

private:
  TextSpec typed() const;
  void preview();

  TextSpec original_;
  std::function<bool(const TextSpec&)> keep_;
  QLineEdit* title_;
  QPlainTextEdit* text_;
  Miniature* picture_;
  QLabel* warning_;
  Background colouring_;
};

} // namespace katascope
