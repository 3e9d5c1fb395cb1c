#pragma once

#include "app/models/story/StoryModel.h"

#include <QWidget>

class QComboBox;

namespace katascope {

class TrialBox;

/// The column beside a story. It offers the keyboard all that the stage offers the mouse.
class StoryPanel : public QWidget {
  Q_OBJECT

public:
  StoryPanel(story::StoryModel& model, int inputLines, QWidget* parent = nullptr);

  TrialBox& trialBox() const { return *trial_; }

private:
  void listChapters();
  void showChapter();
  void showChapterView();
  void listPictures();
  void listMistakes();

  story::StoryModel& model_;
  QComboBox* chapter_;
  QComboBox* comparison_;
  QComboBox* picture_;
  TrialBox* trial_;
  QComboBox* mistakes_;
  /// What each item of picture_ stands for.
  std::vector<story::ChapterView::Picture> pictures_;
};

} // namespace katascope
