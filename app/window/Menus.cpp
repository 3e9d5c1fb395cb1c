#include "app/window/Menus.h"

#include "app/window/Modes.h"
#include "app/window/PageStack.h"
#include "app/window/help/HelpDialogs.h"
#include "app/window/help/Manual.h"

#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>

namespace katascope {
namespace {

QAction* addSwitch(QMenu& menu, const QString& title, const QKeySequence& key, bool on) {
  QAction* action = menu.addAction(title, key);
  action->setCheckable(true);
  action->setChecked(on);
  return action;
}

void addYielding(QMenu& menu, const QList<QAction*>& actions) {
  for (QAction* action : actions) {
    action->setShortcutContext(Qt::WidgetShortcut);
  }
  menu.addActions(actions);
}

} // namespace

Menus::Menus(QMenuBar& bar, PageStack& pages, Preferences& preferences)
    : QObject(&bar), bar_(bar), pages_(pages), file_(bar.addMenu(tr("&File"))),
      edit_(bar.addMenu(tr("&Edit"))), view_(bar.addMenu(tr("&View"))),
      play_(bar.addMenu(tr("&Play"))), help_(bar.addMenu(tr("&Help"))) {
  file_->addAction(tr("&Open…"), QKeySequence::Open, this, &Menus::openRequested);
  beforeQuit_ = file_->addSeparator();
  file_->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, bar.window(), &QWidget::close);
  buildView(preferences);
  buildPlay();
  buildHelp();
  connect(&pages, &PageStack::turned, this, &Menus::follow);
  for (QMenu* menu : {file_, edit_}) {
    connect(menu, &QMenu::aboutToShow, this, [this] { emit menuToggled(true); });
    connect(menu, &QMenu::aboutToHide, this, [this] { emit menuToggled(false); });
  }
  connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*left*/, QWidget* focused) {
    if (focused != nullptr && focused->window() == bar_.window()) {
      focused->installEventFilter(this);
    }
  });
}

bool Menus::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride) {
    return false;
  }
  const auto& key = dynamic_cast<QKeyEvent&>(*event);
  // While the bar has the focus, Qt takes the keys of all its menus for shortcuts.
  if (watched == &bar_ && !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
    event->accept();
    return true;
  }
  // Under X11 a text box would keep Ctrl+E, for the end of its line.
  return std::ranges::any_of(file_->actions(), [&](const QAction* action) {
    return action->shortcut() == key.keyCombination();
  });
}

void Menus::addToFile(QAction* action) {
  file_->insertAction(beforeQuit_, action);
}

QMenu* Menus::addMenu(const QString& title) {
  auto* menu = new QMenu(title, &bar_);
  bar_.insertMenu(help_->menuAction(), menu);
  return menu;
}

bool Menus::trigger(const QKeyEvent& event) const {
  if (bar_.activeAction() != nullptr && bar_.hasFocus()) {
    return false;
  }
  const Qt::KeyboardModifiers held = event.modifiers() & ~Qt::KeypadModifier;
  const QList<QAction*> actions = edit_->actions() + play_->actions();
  // On many keyboards a sign such as + or [ takes Shift, so a key is tried without it too.
  for (const Qt::KeyboardModifiers modifiers : {held, held & ~Qt::ShiftModifier}) {
    const QKeySequence key(QKeyCombination(modifiers, static_cast<Qt::Key>(event.key())));
    for (QAction* action : actions) {
      if (action->shortcuts().contains(key)) {
        if (action->isEnabled()) {
          action->trigger();
        }
        return true;
      }
    }
  }
  return false;
}

void Menus::buildView(Preferences& preferences) {
  int index = 0;
  for (const Kata& kata : allKatas()) {
    view_->addAction(kata.info.title, QKeySequence(tr("Ctrl+%1").arg(index + 1)), this,
                     [this, index] { pages_.turnTo(index, pages_.mode()); });
    ++index;
  }
  view_->addSeparator();
  index = 0;
  for (const Mode& mode : allModes()) {
    view_->addAction(mode.title, QKeySequence(tr("Alt+%1").arg(index + 1)), this,
                     [this, index] { pages_.turnTo(pages_.kata(), index); });
    ++index;
  }
  view_->addSeparator();

  const Panes panes = preferences.panes();
  QAction* code = addSwitch(*view_, tr("&Code"), Qt::CTRL | Qt::Key_K, panes.code);
  QAction* variables = addSwitch(*view_, tr("&Variables"), Qt::CTRL | Qt::Key_J, panes.variables);
  for (QAction* pane : {code, variables}) {
    connect(pane, &QAction::toggled, &preferences, [=, &preferences] {
      preferences.setPanes(
          {code->isChecked(), variables->isChecked(), preferences.panes().language});
    });
  }
  view_->addSeparator();

  QMenu* themes = view_->addMenu(tr("&Theme"));
  auto* group = new QActionGroup(themes);
  const QString chosen =
      findTheme(preferences.theme()) ? preferences.theme() : QStringLiteral("system");
  for (const auto& [id, title] : {std::pair{QStringLiteral("system"), tr("Follow the &System")},
                                  std::pair{QStringLiteral("light"), tr("&Light")},
                                  std::pair{QStringLiteral("dark"), tr("&Dark")},
                                  std::pair{QStringLiteral("contrast"), tr("High &Contrast")}}) {
    connect(group->addAction(addSwitch(*themes, title, {}, id == chosen)), &QAction::triggered,
            &preferences, [&preferences, theme = id] { preferences.setTheme(theme); });
  }
  connect(addSwitch(*view_, tr("Reduce &Motion"), {}, preferences.reducedMotion()),
          &QAction::toggled, &preferences, &Preferences::setReducedMotion);
}

void Menus::buildPlay() {
  const auto add = [this](const QString& title, const QList<QKeySequence>& keys,
                          void (Playback::*slot)()) {
    auto* action = new QAction(title, this);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, [this, slot] {
      if (Playback* playback = pages_.page()->playback()) {
        (playback->*slot)();
      }
    });
    addYielding(*play_, {action});
  };
  add(tr("&Play or Pause"), {Qt::Key_Space, Qt::CTRL | Qt::Key_Return}, &Playback::toggle);
  add(tr("&Forward"), {Qt::Key_Right, Qt::Key_PageDown}, &Playback::forward);
  add(tr("&Back"), {Qt::Key_Left, Qt::Key_PageUp}, &Playback::back);
  add(tr("F&irst"), {Qt::Key_Home}, &Playback::first);
  add(tr("&Last"), {Qt::Key_End}, &Playback::last);
  play_->addSeparator();
  add(tr("F&aster"), {Qt::Key_BracketRight}, &Playback::faster);
  add(tr("&Slower"), {Qt::Key_BracketLeft}, &Playback::slower);
  play_->addSeparator();
}

void Menus::buildHelp() {
  help_->addAction(tr("&Manual"), Qt::SHIFT | Qt::Key_F1, this,
                   [this] { (new Manual(bar_.window()))->show(); });
  help_->addAction(tr("Take the &Tour"), this, &Menus::tourRequested);
  help_->addAction(tr("&Keys"), QKeySequence::HelpContents, this, [this] { showKeys(bar_); });
  help_->addAction(tr("&About Katascope"), this, [this] { showAbout(*bar_.window()); });
}

void Menus::follow(ModePage* page) {
  edit_->clear();
  addYielding(*edit_, sharedEdits_);
  edit_->addSeparator();
  addYielding(*edit_, page->actions());

  for (QAction* action : std::as_const(stageActions_)) {
    play_->removeAction(action);
  }
  stageActions_ = page->stage() ? page->stage()->actions() : QList<QAction*>();
  addYielding(*play_, stageActions_);
  play_->menuAction()->setEnabled(page->playback() != nullptr);
}

} // namespace katascope
