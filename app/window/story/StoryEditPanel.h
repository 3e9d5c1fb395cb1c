#pragma once

#include "app/window/story/StoryEditor.h"

#include <QWidget>

class QBoxLayout;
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
  StoryEditPanel(StoryEditor& editor, const QList<QAction*>& footer);

  void setName(const QString& name);
  void setRemark(const QString& remark);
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
  void addLine(QBoxLayout& column, const QString& heading, Words words);
  template <typename Words>
  void addParagraph(QBoxLayout& column, const QString& heading, Words words);
  QString textOf(StoryEditor::ChapterWords words) const;
  QString textOf(StoryEditor::StoryWords words) const;
  void listFiles();

  StoryEditor& editor_;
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
