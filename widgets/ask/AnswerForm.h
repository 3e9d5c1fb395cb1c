#pragma once

#include "core/kata/Question.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace katascope {

/// The controls that answer one question: a button for each of a few choices, or else a box for
/// each blank.
class AnswerForm : public QWidget {
  Q_OBJECT

public:
  explicit AnswerForm(std::vector<Blank> blanks, QWidget* parent = nullptr);

  /// Whether it needs the focus. Buttons do not: their keys come through takeKey().
  bool hasBoxes() const { return !boxes_.empty(); }
  /// Says whether the key was one of its own.
  bool takeKey(const QKeyEvent& event);

signals:
  void guessed(const katascope::Guess& guess);

private:
  void addButtons();
  void addBoxes();
  void submit();

  std::vector<Blank> blanks_;
  std::vector<std::pair<QKeySequence, QPushButton*>> buttons_;
  std::vector<QComboBox*> boxes_;
  QLabel* problem_ = nullptr;
};

} // namespace katascope
