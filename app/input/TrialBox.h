#pragma once

#include "app/models/story/StoryModel.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace katascope {

class InputEditor;
class ReadingNote;

/// Try it: a box for any input, and whether this chapter's code gets it right.
class TrialBox : public QWidget {
  Q_OBJECT

public:
  TrialBox(story::StoryModel& model, int lines, QWidget* parent = nullptr);

public slots:
  void edit();

private:
  void showTrial();

  story::StoryModel& model_;
  InputEditor* editor_;
  QLabel* verdict_;
  ReadingNote* note_;
  QPushButton* suggestion_;
  /// Most trials end within a frame, so only one that outlasts this is shown as busy.
  QTimer patience_{this};
};

} // namespace katascope
