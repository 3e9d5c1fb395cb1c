#pragma once

#include "app/window/story/StoryDocument.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QScrollArea;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace katascope {

class ChapterList;

/// Beside the stage while a story is edited: its chapters and their words, its files, and its own
/// words. The usual keys undo the story's edits anywhere in it.
class StoryEditPanel : public QWidget {
  Q_OBJECT

public:
  /// `footer` becomes its last row of buttons.
  StoryEditPanel(StoryDocument& document, const QList<QAction*>& footer);

  void setName(const QString& name);
  void setRemark(const QString& remark);
  story::ChapterSet chosen() const;
  void showStory();
  void showStep(Step step);

signals:
  void stepPicked(katascope::Step step);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  QWidget* buildChapters();
  QWidget* buildFiles();
  QWidget* buildAbout();
  template <typename Words>
  QWidget* lineFor(Words words);
  template <typename Words>
  QWidget* paragraphFor(Words words);
  QString textOf(StoryDocument::ChapterWords words) const;
  QString textOf(StoryDocument::StoryWords words) const;
  void listFiles();

  StoryDocument& document_;
  Step step_;
  QLabel* name_;
  QLabel* remark_;
  QScrollArea* remarks_;
  ChapterList* chapters_;
  QWidget* chapterWords_;
  QListWidget* files_;
  QCheckBox* rhythm_;
  /// Each brings one box up to date.
  std::vector<std::function<void()>> refreshers_;
};

} // namespace katascope
