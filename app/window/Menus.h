#pragma once

#include <QObject>

class QAction;
class QKeyEvent;
class QMenu;
class QMenuBar;

namespace katascope {

class ModePage;
class PageStack;
class Preferences;

/// The menu bar, and the keys of its Edit and Play menus.
///
/// Those keys are ones that text boxes, lists and buttons use too. So they are not window-wide
/// shortcuts: the focused control has the first say, and what it leaves comes to trigger().
class Menus : public QObject {
  Q_OBJECT

public:
  Menus(QMenuBar& bar, PageStack& pages, Preferences& preferences);

  /// Adds to the File menu, above Quit.
  void addToFile(QAction* action);
  /// These stand before the page's own actions.
  void addToEdit(const QList<QAction*>& actions) { sharedEdits_ << actions; }
  /// Adds a menu before Help.
  QMenu* addMenu(const QString& title);

  /// Returns whether some action has this key.
  bool trigger(const QKeyEvent& event) const;

signals:
  void openRequested();
  void tourRequested();
  /// The File or the Edit menu.
  void menuToggled(bool isOpen);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void buildView(Preferences& preferences);
  void buildPlay();
  void buildHelp();
  void follow(ModePage* page);

  QMenuBar& bar_;
  PageStack& pages_;
  QMenu* file_;
  QMenu* edit_;
  QMenu* view_;
  QMenu* play_;
  QMenu* help_;
  QAction* beforeQuit_ = nullptr;
  QList<QAction*> sharedEdits_;
  QList<QAction*> stageActions_;
};

} // namespace katascope
