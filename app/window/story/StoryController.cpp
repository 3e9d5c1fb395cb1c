#include "app/window/story/StoryController.h"

#include "app/models/story/StoryLibrary.h"
#include "app/models/talk/TalkModel.h"
#include "app/window/Menus.h"
#include "app/window/PageStack.h"
#include "app/window/record/RecordDialog.h"
#include "app/window/story/StoryEditPanel.h"
#include "app/window/story/StoryPage.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Roles.h"

#include <QMenu>

namespace katascope {

StoryController::StoryController(QWidget& window, PageStack& pages, Menus& menus)
    : window_(window), pages_(pages), files_(editor_, window) {
  buildMenu(*menus.addMenu(tr("&Story")));
  connect(&pages, &PageStack::turned, this, &StoryController::follow);
  connect(&editor_, &StoryEditor::edited, this, &StoryController::showEdit);
  connect(&editor_, &StoryEditor::refused, &pages, &PageStack::notice);
  connect(&editor_.history(), &QUndoStack::cleanChanged, this, &StoryController::refresh);
  connect(&files_, &StoryFiles::opened, this, &StoryController::showOpened);
  connect(&files_, &StoryFiles::saved, this, [this] {
    remark_.clear();
    showEdit(editor_.story(), ownPage() ? ownPage()->model().aside().step : Step());
    pages_.notice(tr("Story saved"));
  });
}

// The panel belongs to the window, but it shows this story, so it must go first.
StoryController::~StoryController() {
  editor_.history().disconnect();
  delete panel_;
}

StorySpec StoryController::spec() const {
  return {files_.name(), editor_.story()};
}

void StoryController::shareSaveKey(QAction& saveTalk, const TalkModel& talk) {
  talk_ = &talk;
  saveTalk.installEventFilter(this);
}

bool StoryController::eventFilter(QObject* /*watched*/, QEvent* event) {
  const bool isMeant = event->type() == QEvent::Shortcut && ownPage() != nullptr &&
                       (talk_->rowCount() == 0 ||
                        (panel_ != nullptr && panel_->isAncestorOf(window_.focusWidget())));
  if (isMeant) {
    files_.save();
  }
  return isMeant;
}

void StoryController::buildMenu(QMenu& menu) {
  menu.addAction(tr("&Record…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, &StoryController::record);
  menu.addAction(tr("&Open Story…"), this, &StoryController::chooseFile);
  return_ = menu.addAction(tr("&Back to My Story"), this,
                           [this] { pages_.showSlide({spec()}, std::nullopt); });
  menu.addSeparator();
  edit_ = menu.addAction(tr("&Edit Story"), Qt::Key_F2, this, &StoryController::setEditing);
  edit_->setCheckable(true);
  menu.addActions(
      {editor_.history().createUndoAction(this), editor_.history().createRedoAction(this)});
  menu.addSeparator();
  save_ = menu.addAction(tr("&Save Story"), this, [this] { files_.save(); });
  save_->setIconText(tr("Save"));
  saveAs_ = menu.addAction(tr("Save Story &As…"), this,
                           [this] { takeStage([this] { files_.saveAs(); }); });
}

StoryPage* StoryController::ownPage() const {
  auto* page = qobject_cast<StoryPage*>(pages_.page());
  return page && editor_.story() && page->spec().opened == editor_.story() ? page : nullptr;
}

void StoryController::takeStage(const DocumentFiles::Then& then) {
  const auto* page = qobject_cast<StoryPage*>(pages_.page());
  if (ownPage() != nullptr) {
    then();
  } else if (page != nullptr) {
    files_.whenSafeToDrop(
        [this, then, copy = std::make_shared<const story::Story>(page->model().story()),
         step = page->model().aside().step, isTalks = page->spec().opened != nullptr] {
          files_.adopt(copy, {},
                       isTalks
                           ? tr("This is a copy. To change the talk, select each slide of this "
                                "story, and choose Talk ▸ Selected Slide ▸ Replace with the Stage.")
                           : QString());
          pages_.showSlide({spec()}, step);
          then();
        });
  }
}

void StoryController::record() {
  files_.whenSafeToDrop([this] {
    auto* dialog = new RecordDialog(&window_);
    connect(dialog, &RecordDialog::recorded, &files_, &StoryFiles::adoptUnsaved);
    dialog->open();
  });
}

void StoryController::chooseFile() {
  connect(askForPath(&window_, QFileDialog::ExistingFile, tr("Open a Story"), {},
                     tr("Stories (*.story)")),
          &QFileDialog::fileSelected, &files_, &StoryFiles::open);
}

void StoryController::setEditing(bool editing) {
  isEditing_ = false;
  if (editing) {
    takeStage([this] {
      isEditing_ = true;
      pages_.page()->setAsking(false);
      refresh();
      panel_->setFocus(Qt::ShortcutFocusReason);
    });
  } else {
    pages_.page()->takeFocus(Qt::ShortcutFocusReason);
  }
  refresh();
}

void StoryController::follow(ModePage* page) {
  if (auto* told = qobject_cast<StoryPage*>(page)) {
    connect(told, &StoryPage::editRequested, edit_, &QAction::trigger, Qt::UniqueConnection);
    connect(told, &StoryPage::recordRequested, this, &StoryController::record,
            Qt::UniqueConnection);
    connect(told, &ModePage::askingChanged, this, &StoryController::refresh, Qt::UniqueConnection);
    connect(&told->model(), &story::StoryModel::chapterChanged, this, &StoryController::refresh,
            Qt::UniqueConnection);
  }
  refresh();
}

void StoryController::showOpened(const QString& remark) {
  remark_ = remark;
  // Unsaved work is shown with the panel, which says so and has the Save button.
  isEditing_ = !editor_.history().isClean();
  if (panel_) {
    panel_->showStory();
  }
  pages_.showSlide({spec()}, std::nullopt);
  if (!isEditing_ && !remark.isEmpty()) {
    pages_.notice(remark);
  }
}

void StoryController::showEdit(const SharedStory& before, Step step) {
  if (panel_) {
    panel_->showStory();
  }
  // The page on show goes first, or the panel would hide meanwhile, and lose the keyboard.
  QList<StoryPage*> told = pages_.findChildren<StoryPage*>();
  std::ranges::partition(told, [this](const StoryPage* page) { return page == pages_.page(); });
  for (StoryPage* page : told) {
    if (page->usersOwn() && page->usersOwn()->opened == before) {
      page->replaceUsersOwn(spec(), step);
    }
  }
  if (before != editor_.story() && ownPage() == nullptr) {
    pages_.showSlide({spec()}, step);
  }
  refresh();
}

void StoryController::refresh() {
  StoryPage* own = ownPage();
  auto* told = qobject_cast<StoryPage*>(pages_.page());
  const bool showsPanel = own != nullptr && isEditing_ && !own->isAsking();
  return_->setEnabled(editor_.story() && own == nullptr);
  edit_->setEnabled(told != nullptr);
  edit_->setChecked(showsPanel);
  save_->setEnabled(editor_.story() != nullptr);
  saveAs_->setEnabled(told != nullptr);
  saveAs_->setText(own ? tr("Save Story &As…") : tr("Save &a Copy…"));
  if (showsPanel && !panel_) {
    auto* undo = new QAction(tr("Undo"), this);
    auto* done = new QAction(tr("Done"), this);
    undo->setEnabled(editor_.history().canUndo());
    connect(undo, &QAction::triggered, &editor_.history(), &QUndoStack::undo);
    connect(&editor_.history(), &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(done, &QAction::triggered, this, [this] { setEditing(false); });
    panel_ = new StoryEditPanel(editor_, {undo, save_, done});
    panel_->showStory();
    connect(panel_, &StoryEditPanel::stepPicked, this,
            [this](Step step) { pages_.page()->playback()->seek(step); });
    emit panelMade(panel_);
  }
  if (showsPanel) {
    panel_->setName(editor_.history().isClean() ? files_.name()
                                                : tr("%1 (not saved)").arg(files_.name()));
    panel_->setRemark(remark_);
    panel_->showStep(own->model().aside().step);
  }
  if (told != nullptr) {
    told->setSideColumnShown(!showsPanel);
  }
  if (panel_) {
    panel_->setVisible(showsPanel);
  }
}

} // namespace katascope
