#pragma once

#include "core/kata/Diagnostic.h"

#include <QPlainTextEdit>

#include <memory>

namespace katascope {

/// The box that input is typed or pasted into. Undo is left to the model.
///
/// Of a large text it shows only the start, which cannot be edited but can be replaced whole.
class InputEditor : public QPlainTextEdit {
  Q_OBJECT

public:
  explicit InputEditor(int lines, QWidget* parent = nullptr);

  bool isAbridged() const { return abridged_; }
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

public slots:
  void showText(const std::shared_ptr<const std::string>& text);
  /// Underlines the spans, which are those of the text last shown.
  void underline(const std::vector<katascope::Diagnostic>& errors,
                 const katascope::Warnings& warnings);

signals:
  void typed(const std::string& text);
  /// By a paste.
  void replaced(const std::string& text);

protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool canInsertFromMimeData(const QMimeData* source) const override;
  void insertFromMimeData(const QMimeData* source) override;
  QMimeData* createMimeDataFromSelection() const override;

private:
  bool isAllSelected() const;
  void onTextChanged();
  void restyleUnderlines();

  int lines_;
  std::shared_ptr<const std::string> text_ = std::make_shared<std::string>();
  std::vector<Diagnostic> errors_;
  Warnings warnings_;
  bool abridged_ = false;
  bool showing_ = false;
  bool pasting_ = false;
};

} // namespace katascope
