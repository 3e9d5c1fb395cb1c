#pragma once

#include "app/window/story/StoryFiles.h"

class QMenu;

namespace katascope {

class Menus;
class ModePage;
class PageStack;
class StoryEditPanel;
class StoryPage;
class TalkModel;

/// Everything about the user's own story in the main window: the menu, recording, the panel that
/// edits it, and its file.
class StoryController : public QObject {
  Q_OBJECT

public:
  /// The window holds the dialogs.
  StoryController(QWidget& window, PageStack& pages, Menus& menus);
  ~StoryController() override;

  StoryEditor& editor() { return editor_; }
  StoryFiles& files() { return files_; }
  /// Its `opened` is null until a story is.
  StorySpec spec() const;

  /// The key of Save Talk saves the story instead, while that is what the user is working on.
  void shareSaveKey(QAction& saveTalk, const TalkModel& talk);

signals:
  /// For the window to put beside the pages.
  void panelMade(QWidget* panel);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void buildMenu(QMenu& menu);
  /// The page in front, if it shows the open story.
  StoryPage* ownPage() const;
  /// Makes the story in front the open one, as a copy if it is not the user's own file.
  void takeStage(const DocumentFiles::Then& then);
  void record();
  void chooseFile();
  void setEditing(bool editing);
  void follow(ModePage* page);
  void showOpened(const QString& remark);
  void showEdit(const SharedStory& before, Step step);
  void refresh();

  QWidget& window_;
  PageStack& pages_;
  StoryEditor editor_;
  StoryFiles files_;
  const TalkModel* talk_ = nullptr;
  bool isEditing_ = false;
  QString remark_;
  QAction* return_ = nullptr;
  QAction* edit_ = nullptr;
  QAction* save_ = nullptr;
  QAction* saveAs_ = nullptr;
  /// Built when first shown.
  StoryEditPanel* panel_ = nullptr;
};

} // namespace katascope
