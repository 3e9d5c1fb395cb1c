#pragma once

#include "app/window/story/StoryDocument.h"

#include <QFileDialog>

class QMenu;

namespace katascope {

class Menus;
class ModePage;
class PageStack;
class StoryEditPanel;
class StoryPage;

/// Everything about the user's own story in the main window: the menu, recording, the panel that
/// edits it, and its file.
class StoryController : public QObject {
  Q_OBJECT

public:
  /// The window holds the dialogs.
  StoryController(QWidget& window, PageStack& pages, Menus& menus);
  ~StoryController() override;

  StoryDocument& document() { return document_; }
  /// Its `opened` is null until a story is.
  StorySpec spec() const;

  /// The open story is in front, with or without the panel that edits it.
  bool isShown() const { return ownPage() != nullptr; }
  bool isBeingEdited() const { return isShown() && isEditing_; }
  /// The chapters that are chosen in that panel, if they are several in a row.
  std::optional<StepRange> chosenChapters() const;
  QAction* saveAction() const { return save_; }
  QAction* saveAsAction() const { return saveAs_; }

signals:
  /// For the window to put beside the pages.
  void panelMade(QWidget* panel);
  /// The open story has begun as this one of the talk's.
  void talkStoryTaken(const katascope::SharedStory& story);

private:
  void buildMenu(QMenu& menu);
  /// The page in front, if it shows the open story.
  StoryPage* ownPage() const;
  /// Makes the story in front the open one, as a copy if it is not the user's own file.
  void takeStage(const Document::Then& then);
  void record();
  void chooseFile();
  void chooseDojo(QFileDialog::FileMode mode);
  void direct(Step chapter, const story::Direction& show);
  void setEditing(bool editing);
  void follow(ModePage* page);
  void showOpened(const QString& remark);
  void showEdit(const SharedStory& before, Step step);
  void refresh();

  QWidget& window_;
  PageStack& pages_;
  StoryDocument document_;
  bool isEditing_ = false;
  QString remark_;
  QAction* return_ = nullptr;
  QAction* edit_ = nullptr;
  QAction* copy_ = nullptr;
  QAction* save_ = nullptr;
  QAction* saveAs_ = nullptr;
  /// Built when first shown.
  StoryEditPanel* panel_ = nullptr;
};

} // namespace katascope
