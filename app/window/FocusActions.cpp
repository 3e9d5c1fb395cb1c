#include "app/window/FocusActions.h"

#include "app/models/KataModel.h"
#include "app/window/Menus.h"
#include "app/window/PageStack.h"
#include "app/window/story/StoryController.h"
#include "app/window/talk/TalkController.h"

#include <QAction>

namespace katascope {

FocusActions::FocusActions(Menus& menus, PageStack& pages, TalkController& talks,
                           StoryController& stories, QObject* parent)
    : QObject(parent), pages_(pages), talks_(talks), stories_(stories),
      undo_(new QAction(tr("&Undo"), this)), redo_(new QAction(tr("&Redo"), this)),
      save_(new QAction(tr("&Save"), this)), saveAs_(new QAction(tr("Save &As…"), this)) {
  undo_->setShortcut(QKeySequence::Undo);
  redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  save_->setShortcut(QKeySequence::Save);
  saveAs_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
  save_->setAutoRepeat(false);
  saveAs_->setAutoRepeat(false);
  connect(undo_, &QAction::triggered, this,
          [this] { input() ? input()->undo() : document().history().undo(); });
  connect(redo_, &QAction::triggered, this,
          [this] { input() ? input()->redo() : document().history().redo(); });
  connect(save_, &QAction::triggered, this, [this] { ownSave()->trigger(); });
  connect(saveAs_, &QAction::triggered, this, [this] { ownSaveAs()->trigger(); });
  connect(&menus, &Menus::menuToggled, this, &FocusActions::describe);
  connect(&stories.document(), &StoryDocument::edited, this, [this](const SharedStory& before) {
    wasStoryEditedLast_ = wasStoryEditedLast_ || before != stories_.document().story();
  });
  connect(&talks.document().history(), &QUndoStack::indexChanged, this,
          [this] { wasStoryEditedLast_ = false; });
  menus.addToEdit({undo_, redo_});
  menus.addToFile(save_);
  menus.addToFile(saveAs_);
}

bool FocusActions::isOnStory() const {
  return !talks_.hasFocus() &&
         (talks_.isOpen() && !wasStoryEditedLast_ ? stories_.isBeingEdited() : stories_.isShown());
}

Document& FocusActions::document() const {
  return isOnStory() ? static_cast<Document&>(stories_.document()) : talks_.document();
}

KataModel* FocusActions::input() const {
  return talks_.hasFocus() ? nullptr : pages_.page()->input();
}

QAction* FocusActions::pagesSave() const {
  return talks_.hasFocus() ? nullptr : pages_.page()->saveAction();
}

QAction* FocusActions::ownSave() const {
  if (pagesSave() != nullptr) {
    return pagesSave();
  }
  return isOnStory() ? stories_.saveAction() : talks_.saveAction();
}

QAction* FocusActions::ownSaveAs() const {
  if (pagesSave() != nullptr) {
    return pagesSave();
  }
  return isOnStory() ? stories_.saveAsAction() : talks_.saveAsAction();
}

void FocusActions::describe(bool isMenuOpen) {
  const QUndoStack& history = document().history();
  const auto show = [=](QAction& action, const QString& verb, bool can, const QString& edit) {
    action.setEnabled(!isMenuOpen || can);
    action.setText(isMenuOpen && !edit.isEmpty() ? verb + u' ' + edit : verb);
  };
  const KataModel* typed = input();
  show(*undo_, tr("&Undo"), typed ? typed->canUndo() : history.canUndo(),
       typed ? QString() : history.undoText());
  show(*redo_, tr("&Redo"), typed ? typed->canRedo() : history.canRedo(),
       typed ? QString() : history.redoText());
  save_->setText(isMenuOpen ? ownSave()->text() : tr("&Save"));
  saveAs_->setText(isMenuOpen ? ownSaveAs()->text() : tr("Save &As…"));
}

} // namespace katascope
