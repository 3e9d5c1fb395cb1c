#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QSpinBox;

namespace katascope {

class Thumbnails;
class TalkDocument;
class TimerBoxes;

/// The range, the pacing and the notes of the selected slide.
class SlideDetails : public QWidget {
  Q_OBJECT

public:
  SlideDetails(TalkDocument& document, Thumbnails& thumbnails);

private:
  void showSlide();
  void showRange();
  void editRange(const QSpinBox* edited);
  void editPacing(bool isPaced);
  void editNotes();

  TalkDocument& document_;
  Thumbnails& thumbnails_;
  QWidget* range_;
  QLabel* unit_;
  QSpinBox* first_;
  QSpinBox* last_;
  QCheckBox* pacing_;
  TimerBoxes* timer_;
  QPlainTextEdit* notes_;
};

} // namespace katascope
