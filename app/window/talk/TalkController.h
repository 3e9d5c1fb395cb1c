#pragma once

#include "app/window/talk/ShowLauncher.h"
#include "app/window/talk/SlideActions.h"
#include "app/window/talk/StoryCopies.h"
#include "app/window/talk/TalkDocument.h"

class QMenu;

namespace katascope {

class Menus;
class SlidePreview;
class TalkPanel;

/// Everything about talks in the main window: the menus, the panel, the files and the shows.
class TalkController : public QObject {
  Q_OBJECT

public:
  /// The window bears the talk's name, and holds the dialogs.
  TalkController(QWidget& window, PageStack& pages, Menus& menus, const Preferences& preferences,
                 StoryController& stories);
  ~TalkController() override;

  TalkDocument& document() { return document_; }
  ShowLauncher& shows() { return shows_; }
  QAction* addAction() const { return actions_.add; }
  QAction* saveAction() const { return save_; }
  QAction* saveAsAction() const { return saveAs_; }
  QAction* presentAction() const { return present_; }

  /// It has slides, or its panel is shown.
  bool isOpen() const;
  /// In its panel, or in the preview of a slide.
  bool hasFocus() const;
  /// A slide of the talk lies over the stage.
  bool isPreviewing() const;
  /// Opens the dialog of the text slide that an image should go on.
  FileOpener& slideForImage() { return actions_.editForImage(); }

  /// These two set the menu's switches.
  void setInWindows(bool inWindows);
  void setLooping(bool looping);
  void setCountdown(Countdown countdown) { countdown_ = countdown; }

  /// A slide that is still being added counts as a change.
  bool hasChanges() const { return document_.hasChanges() || capture_.isBusy(); }
  void whenSafeToClose(const Document::Then& then);

signals:
  /// For the window to put beside the pages.
  void panelMade(QWidget* panel);
  /// It may have opened or closed.
  void presenceChanged();

private:
  void buildFileEntries();
  void buildMenu();
  void addPresenting(QMenu& menu);
  void addThemes(QMenu& menu);
  void fillRecent(QMenu& menu);
  void fillExamples(QMenu& menu);
  /// Runs the action once the slides that are being added are in the talk.
  QAction* afterPendingSlides(const QString& text, const QKeySequence& key,
                              const std::function<void()>& act);
  void askCountdown();
  void rehearse();
  void showPanel(bool shown);
  void showName();

  QWidget& window_;
  PageStack& pages_;
  Menus& menus_;
  const Preferences& preferences_;
  TalkDocument document_;
  Capture capture_;
  SlideActions actions_;
  StoryCopies copies_;
  ShowLauncher shows_;
  Countdown countdown_;
  QAction* save_ = nullptr;
  QAction* saveAs_ = nullptr;
  QAction* rehearse_ = nullptr;
  QAction* present_ = nullptr;
  QAction* inWindows_ = nullptr;
  QAction* looping_ = nullptr;
  QAction* panelSwitch_ = nullptr;
  /// Built when first shown.
  TalkPanel* panel_ = nullptr;
  SlidePreview* preview_ = nullptr;
};

} // namespace katascope
