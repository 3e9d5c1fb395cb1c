#include "app/window/story/StoryController.h"

#include "app/stories/StoryLibrary.h"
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
    : window_(window), pages_(pages), document_(&window) {
  buildMenu(*menus.addMenu(tr("&Story")));
  connect(&pages, &PageStack::turned, this, &StoryController::follow);
  connect(&document_, &StoryDocument::edited, this, &StoryController::showEdit);
  connect(&document_, &StoryDocument::refused, &pages, &PageStack::notice);
  connect(&document_.history(), &QUndoStack::cleanChanged, this, &StoryController::refresh);
  connect(&document_, &StoryDocument::opened, this, &StoryController::showOpened);
  connect(&document_, &StoryDocument::saved, this, [this] {
    remark_.clear();
    showEdit(document_.story(), ownPage() ? ownPage()->model().chapterView().step : Step());
    pages_.notice(tr("Story saved"));
  });
}

// The panel belongs to the window, but it shows this story, so it must go first.
StoryController::~StoryController() {
  document_.history().disconnect();
  delete panel_;
}

StorySpec StoryController::spec() const {
  return {document_.name(), document_.story()};
}

void StoryController::buildMenu(QMenu& menu) {
  menu.addAction(tr("&Record…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, &StoryController::record);
  menu.addAction(tr("&Open Story…"), this, &StoryController::chooseFile);
  QMenu* dojo = menu.addMenu(tr("Open a &Dojo"));
  dojo->addAction(tr("From a &Folder…"), this, [this] { chooseDojo(QFileDialog::Directory); });
  dojo->addAction(tr("From &Several Stories…"), this,
                  [this] { chooseDojo(QFileDialog::ExistingFiles); });
  return_ = menu.addAction(tr("&Back to My Story"), this,
                           [this] { pages_.showSlide({spec()}, std::nullopt); });
  menu.addSeparator();
  edit_ = menu.addAction(tr("&Edit Story"), Qt::Key_F2, this, &StoryController::setEditing);
  edit_->setCheckable(true);
  copy_ = menu.addAction(tr("Save &a Copy…"), this,
                         [this] { takeStage([this] { document_.saveAs(); }); });
  save_ = new QAction(tr("&Save Story"), this);
  save_->setIconText(tr("Save"));
  saveAs_ = new QAction(tr("Save Story &As…"), this);
  connect(save_, &QAction::triggered, this, [this] { document_.save(); });
  connect(saveAs_, &QAction::triggered, this, [this] { document_.saveAs(); });
}

StoryPage* StoryController::ownPage() const {
  auto* page = qobject_cast<StoryPage*>(pages_.page());
  return page && document_.story() && page->spec().opened == document_.story() ? page : nullptr;
}

void StoryController::takeStage(const Document::Then& then) {
  const auto* page = qobject_cast<StoryPage*>(pages_.page());
  if (ownPage() != nullptr) {
    then();
  } else if (page != nullptr) {
    document_.whenSafeToDrop(
        [this, then, copy = std::make_shared<const story::Story>(page->model().story()),
         step = page->model().chapterView().step, original = page->spec().opened] {
          document_.adopt(
              copy, {},
              original
                  ? tr("This is a copy. After an edit, the talk's panel offers to update the talk.")
                  : QString());
          if (original) {
            emit talkStoryTaken(original);
          }
          pages_.showSlide({spec()}, step);
          then();
        });
  }
}

void StoryController::record() {
  document_.whenSafeToDrop([this] {
    auto* dialog = new RecordDialog(&window_);
    connect(dialog, &RecordDialog::recorded, &document_, &StoryDocument::adoptUnsaved);
    dialog->open();
  });
}

void StoryController::chooseFile() {
  connect(askForPath(&window_, QFileDialog::ExistingFile, tr("Open a Story"), {},
                     tr("Stories (*.story)")),
          &QFileDialog::fileSelected, &document_, &StoryDocument::open);
}

void StoryController::chooseDojo(QFileDialog::FileMode mode) {
  const bool isFolder = mode == QFileDialog::Directory;
  connect(askForPath(&window_, mode,
                     isFolder ? tr("Choose the Folder That Holds the Pairs")
                              : tr("Choose the Pairs' Stories"),
                     {}, isFolder ? QString() : tr("Stories (*.story)")),
          &QFileDialog::filesSelected, &pages_, &PageStack::visitDojo);
}

void StoryController::direct(Step chapter, const story::Direction& show) {
  takeStage([this, chapter, show] {
    const bool wasSaved = document_.history().isClean();
    document_.direct(chapter, show);
    // Only the panel shows that a story is not saved.
    if (wasSaved && !isBeingEdited() && !document_.history().isClean()) {
      pages_.notice(tr("The story has changed. Ctrl+S saves it"));
    }
  });
}

std::optional<StepRange> StoryController::chosenChapters() const {
  const story::ChapterSet chosen =
      isBeingEdited() && panel_ != nullptr ? panel_->chosen() : story::ChapterSet();
  const bool isRun =
      chosen.size() > 1 && *chosen.rbegin() - *chosen.begin() + 1 == std::ssize(chosen);
  return isRun ? std::optional(StepRange{Step(*chosen.begin()), Step(*chosen.rbegin())})
               : std::nullopt;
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
    connect(told, &StoryPage::directed, this, &StoryController::direct, Qt::UniqueConnection);
    connect(told, &ModePage::askingChanged, this, &StoryController::refresh, Qt::UniqueConnection);
    connect(&told->model(), &story::StoryModel::chapterChanged, this, &StoryController::refresh,
            Qt::UniqueConnection);
  }
  refresh();
}

void StoryController::showOpened(const QString& remark) {
  remark_ = remark;
  // Unsaved work is shown with the panel, which says so and has the Save button.
  isEditing_ = !document_.history().isClean();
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
  pages_.replaceStory(before, spec(), step);
  if (before != document_.story() && ownPage() == nullptr) {
    pages_.showSlide({spec()}, step);
  }
  refresh();
}

void StoryController::refresh() {
  StoryPage* own = ownPage();
  auto* told = qobject_cast<StoryPage*>(pages_.page());
  const bool showsPanel = own != nullptr && isEditing_ && !own->isAsking();
  return_->setEnabled(document_.story() && own == nullptr);
  edit_->setEnabled(told != nullptr);
  edit_->setChecked(showsPanel);
  copy_->setEnabled(told != nullptr && own == nullptr);
  if (showsPanel && !panel_) {
    auto* undo = new QAction(tr("Undo"), this);
    auto* done = new QAction(tr("Done"), this);
    undo->setEnabled(document_.history().canUndo());
    connect(undo, &QAction::triggered, &document_.history(), &QUndoStack::undo);
    connect(&document_.history(), &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(done, &QAction::triggered, this, [this] { setEditing(false); });
    panel_ = new StoryEditPanel(document_, {undo, save_, done});
    panel_->showStory();
    connect(panel_, &StoryEditPanel::stepPicked, this,
            [this](Step step) { pages_.page()->playback()->seek(step); });
    emit panelMade(panel_);
  }
  if (showsPanel) {
    panel_->setName(document_.history().isClean() ? document_.name()
                                                  : tr("%1 (not saved)").arg(document_.name()));
    panel_->setRemark(remark_);
    panel_->showStep(own->model().chapterView().step);
  }
  if (told != nullptr) {
    told->setSideColumnShown(!showsPanel);
  }
  if (panel_) {
    panel_->setVisible(showsPanel);
  }
}

} // namespace katascope
