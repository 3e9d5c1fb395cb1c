#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QSpinBox;

namespace katascope {

class SlideCards;
class TalkEditor;

/// The range and the notes of the selected slide.
class SlideDetails : public QWidget {
  Q_OBJECT

public:
  SlideDetails(TalkEditor& editor, SlideCards& cards);

private:
  void showSlide();
  void showRange();
  void editRange(const QSpinBox* edited);
  void editNotes();

  TalkEditor& editor_;
  SlideCards& cards_;
  QWidget* range_;
  QLabel* unit_;
  QSpinBox* first_;
  QSpinBox* last_;
  QPlainTextEdit* notes_;
};

} // namespace katascope
