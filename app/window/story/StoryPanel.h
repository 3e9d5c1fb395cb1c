#pragma once

#include "app/models/story/StoryModel.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace katascope {

class TrialBox;

/// The column beside a story. It offers the keyboard all that the stage offers the mouse.
class StoryPanel : public QWidget {
  Q_OBJECT

public:
  StoryPanel(story::StoryModel& model, int inputLines, QWidget* parent = nullptr);

  TrialBox& trialBox() const { return *trial_; }

private:
  void showChapter();
  void showAside();
  void listPictures();
  void listMistakes();

  story::StoryModel& model_;
  QComboBox* chapter_;
  QComboBox* comparison_;
  QComboBox* picture_;
  TrialBox* trial_;
  QComboBox* mistakes_;
  QLabel* notes_;
  /// What each item of picture_ stands for.
  std::vector<story::Aside::Picture> pictures_;
  /// The score that both lists were made for.
};

} // namespace katascope
