#pragma once

#include "app/background/Background.h"
#include "app/models/talk/Talk.h"
#include "widgets/controls/FileElseText.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace katascope {

class Miniature;
struct ImageFile;

/// Edits a text slide beside a picture of it. It deletes itself when closed.
class TextSlideDialog : public QDialog, public FileOpener {
  Q_OBJECT

public:
  /// `keep` is given the text on OK, and the dialog stays open if it returns false.
  TextSlideDialog(const TextSpec& text, const Talk& talk, std::function<bool(const TextSpec&)> keep,
                  QWidget* parent);

  void accept() override;
  /// Asks first, if anything was typed.
  void reject() override;

  /// Each of these adds an image to the text.
  void openFile(const QString& path) override;
  void openFiles(const QStringList& paths) override;
  void openImage(const QImage& image) override;
  void chooseImage();

signals:
  void edited(const katascope::TextSpec& text);

protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

private:
  void addImage(const ImageFile& file);
  TextSpec typed() const;
  void preview();

  TextSpec original_;
  /// The talk's, and those that have been added here.
  Images images_;
  std::function<bool(const TextSpec&)> keep_;
  QLineEdit* title_;
  QPlainTextEdit* text_;
  Miniature* picture_;
  QLabel* warning_;
  QLabel* caveat_;
  Background colouring_;
};

} // namespace katascope
