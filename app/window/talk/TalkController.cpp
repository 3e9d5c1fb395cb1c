#include "app/window/talk/TalkController.h"

#include "app/files/Files.h"
#include "app/slides/Talks.h"
#include "app/talks/RecentTalks.h"
#include "app/window/Menus.h"
#include "app/window/PageStack.h"
#include "app/window/talk/RehearsalDialog.h"
#include "app/window/talk/SlidePreview.h"
#include "app/window/talk/TalkPanel.h"
#include "widgets/controls/Roles.h"

#include <QAbstractSpinBox>
#include <QActionGroup>
#include <QApplication>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>

namespace katascope {

TalkController::TalkController(QWidget& window, PageStack& pages, Menus& menus,
                               const Preferences& preferences, StoryController& stories)
    : window_(window), pages_(pages), menus_(menus), preferences_(preferences), document_(&window),
      actions_(document_, capture_, pages, stories), copies_(document_, stories),
      shows_(document_, pages, preferences) {
  buildFileEntries();
  buildMenu();
  connect(&document_, &TalkDocument::refused, this, [this](const QString& reason) {
    QWidget* dialog = QApplication::activeModalWidget();
    showProblem(dialog ? dialog : &window_, reason);
  });
  connect(&document_, &TalkDocument::changed, this, &TalkController::showName);
  connect(&document_.history(), &QUndoStack::cleanChanged, this, &TalkController::showName);
  connect(&actions_, &SlideActions::stageTaken, &copies_, &StoryCopies::noteTaken);
  connect(&pages, &PageStack::talkMade, this, [this](const Talk& talk) {
    whenSafeToClose([this, talk] {
      document_.adoptUnsaved(talk);
      // Or F5 would show the board live, and not the talk that was made of it.
      showPanel(true);
      panel_->setFocus(Qt::OtherFocusReason);
    });
  });
  connect(&pages, &PageStack::liveShowRequested, this, [this] {
    shows_.presentLive({inWindows_->isChecked(), false, countdown_});
  });
  connect(&actions_, &SlideActions::slideAdded, this, [this] { showPanel(true); });
  connect(&document_, &TalkDocument::opened, this, [this](const QString& remark) {
    showPanel(true);
    panel_->setRemark(remark);
  });
  connect(&document_, &TalkDocument::saved, this, [this] {
    showName();
    pages_.notice(tr("Talk saved"));
  });
  // The remark is on the talk as it was opened. From then on, the list marks each slide's problem.
  connect(&document_.history(), &QUndoStack::cleanChanged, this, [this] {
    if (panel_) {
      panel_->setRemark({});
    }
  });
  showName();
}

// The panel belongs to the window, but it shows this talk, so it must go first.
TalkController::~TalkController() {
  document_.history().disconnect();
  document_.disconnect();
  delete preview_;
  delete panel_;
}

void TalkController::setInWindows(bool inWindows) {
  inWindows_->setChecked(inWindows);
}

void TalkController::setLooping(bool looping) {
  looping_->setChecked(looping);
}

bool TalkController::isOpen() const {
  return document_.talk().slideCount() > 0 || panelSwitch_->isChecked();
}

bool TalkController::hasFocus() const {
  return isPreviewing() || (panel_ != nullptr && panel_->isAncestorOf(window_.focusWidget()));
}

bool TalkController::isPreviewing() const {
  return preview_ != nullptr && preview_->isVisible();
}

void TalkController::whenSafeToClose(const Document::Then& then) {
  capture_.afterwards([this, then] { document_.whenSafeToDrop(then); });
}

QAction* TalkController::afterPendingSlides(const QString& text, const QKeySequence& key,
                                            const std::function<void()>& act) {
  auto* action = new QAction(text, this);
  action->setShortcut(key);
  action->setAutoRepeat(false);
  connect(action, &QAction::triggered, this, [this, act] {
    if (document_.isOpening()) {
      pages_.notice(tr("A talk is still being opened"));
      return;
    }
    // A number that is still being typed counts too.
    if (auto* box = qobject_cast<QAbstractSpinBox*>(window_.focusWidget())) {
      box->interpretText();
    }
    capture_.afterwards(act);
  });
  return action;
}

void TalkController::buildFileEntries() {
  auto* recent = new QMenu(tr("&Recent Talks"), &window_);
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
  save_ = afterPendingSlides(tr("&Save Talk"), {}, [this] { document_.save(); });
  save_->setIconText(tr("Save"));
  saveAs_ = afterPendingSlides(tr("Save Talk &As…"), {}, [this] { document_.saveAs(); });
  menus_.addToFile(recent->menuAction());
  menus_.addToFile(
      afterPendingSlides(tr("&New Talk"), QKeySequence::New, [this] { document_.startNew(); }));
}

void TalkController::buildMenu() {
  QMenu& menu = *menus_.addMenu(tr("&Talk"));
  addPresenting(menu);
  menu.addSeparator();
  menu.addActions({actions_.add, actions_.addChapters, actions_.addText, actions_.addImage});
  menu.addMenu(tr("Selected &Slide"))->addActions(actions_.forSelected());
  addThemes(*menu.addMenu(tr("T&heme")));
  menu.addSeparator();
  panelSwitch_ = menu.addAction(tr("Talk Pa&nel"), Qt::Key_F4, this, [this](bool shown) {
    showPanel(shown);
    if (shown) {
      panel_->setFocus(Qt::ShortcutFocusReason);
    }
  });
  panelSwitch_->setCheckable(true);
  QMenu* examples = menu.addMenu(tr("&Example Talks"));
  connect(examples, &QMenu::aboutToShow, this, [this, examples] { fillExamples(*examples); });
}

void TalkController::addPresenting(QMenu& menu) {
  using From = ShowLauncher::From;
  const auto presenting = [this](From from) {
    return [this, from] {
      shows_.present(from, {inWindows_->isChecked(), looping_->isChecked(), countdown_});
    };
  };
  present_ = afterPendingSlides(tr("&Present"), Qt::Key_F5, presenting(From::WhereItWasLeft));
  rehearse_ = afterPendingSlides(tr("&Rehearse"), Qt::CTRL | Qt::Key_R, [this] { rehearse(); });
  menu.addActions({present_,
                   afterPendingSlides(tr("Present &from the Start"), Qt::CTRL | Qt::Key_F5,
                                      presenting(From::Start)),
                   afterPendingSlides(tr("Present from th&is Slide"), Qt::SHIFT | Qt::Key_F5,
                                      presenting(From::SelectedSlide))});
  inWindows_ = menu.addAction(tr("Use Two &Windows, for a Video Call"));
  looping_ = menu.addAction(tr("&Loop Unattended"));
  inWindows_->setCheckable(true);
  looping_->setCheckable(true);
  menu.addAction(tr("Count &Down on the Console…"), this, &TalkController::askCountdown);
  menu.addAction(rehearse_);
}

void TalkController::askCountdown() {
  auto* dialog = new QInputDialog(&window_);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Count Down"));
  dialog->setLabelText(tr("The time to end at, such as 14:30, or the minutes that you have, such "
                          "as 25.\nLeave it empty for no countdown."));
  dialog->setTextValue(countdown_.text());
  connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
    const auto countdown = Countdown::from(typed);
    countdown ? setCountdown(*countdown) : showProblem(&window_, wordsOf(countdown.error()));
  });
  dialog->open();
}

void TalkController::addThemes(QMenu& menu) {
  auto* group = new QActionGroup(&menu);
  for (const auto& [id, title] : {std::pair{QString(), tr("As the &Window")},
                                  std::pair{QStringLiteral("light"), tr("&Light")},
                                  std::pair{QStringLiteral("dark"), tr("&Dark")},
                                  std::pair{QStringLiteral("contrast"), tr("High &Contrast")}}) {
    QAction* action = group->addAction(menu.addAction(title));
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, theme = id] { document_.setTheme(theme); });
    connect(&menu, &QMenu::aboutToShow, this,
            [this, action, theme = id] { action->setChecked(document_.talk().theme == theme); });
  }
}

void TalkController::fillRecent(QMenu& menu) {
  menu.clear();
  const QStringList paths = recentTalks();
  for (const QString& path : paths) {
    const QFileInfo file(path);
    menu.addAction(plainButtonText(tr("%1 in %2").arg(file.fileName(), file.path())), this,
                   [this, path] { document_.open(path); });
  }
  menu.addSeparator();
  menu.addAction(tr("&Clear This List"), this, clearRecentTalks)->setEnabled(!paths.isEmpty());
}

void TalkController::fillExamples(QMenu& menu) {
  menu.clear();
  for (const QString& path : exampleTalks()) {
    menu.addAction(plainButtonText(readTalkFile(path).value().talk.title), this,
                   [this, path] { document_.open(path); });
  }
}

void TalkController::rehearse() {
  if (document_.talk().slideCount() > 0) {
    auto* dialog = new RehearsalDialog(document_.talk(), &window_);
    connect(dialog, &RehearsalDialog::slideChosen, &document_, &TalkDocument::select);
    dialog->open();
  }
}

void TalkController::showPanel(bool shown) {
  if (!panel_) {
    panel_ = new TalkPanel(document_, actions_, copies_, {save_, rehearse_});
    emit panelMade(panel_);
    preview_ = new SlidePreview(document_, pages_, *panel_, preferences_);
    connect(panel_, &TalkPanel::slidePicked, preview_, &SlidePreview::appear);
    // These two take what is on the stage, which should then be seen.
    connect(actions_.add, &QAction::triggered, preview_, &QWidget::hide);
    connect(actions_.retake, &QAction::triggered, preview_, &QWidget::hide);
  }
  preview_->setVisible(shown && preview_->isVisible());
  panel_->setVisible(shown);
  panelSwitch_->setChecked(shown);
  emit presenceChanged();
}

void TalkController::showName() {
  const bool hasSlides = document_.talk().slideCount() > 0;
  rehearse_->setEnabled(hasSlides);
  // Qt takes [*] for the mark of unsaved changes, and two of them for the characters themselves.
  const QString name = document_.name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
  window_.setWindowTitle(hasSlides || document_.hasChanges() ? tr("%1[*] – Katascope").arg(name)
                                                             : QStringLiteral("Katascope"));
  window_.setWindowModified(document_.hasChanges());
  emit presenceChanged();
}

} // namespace katascope
