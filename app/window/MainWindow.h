#pragma once

#include "app/models/Preferences.h"
#include "widgets/controls/FileElseText.h"

#include <QMainWindow>
#include <QTimer>

#include <memory>

class QBoxLayout;
class QLabel;

namespace katascope {

class Menus;
class PageStack;
class StoryController;
class TalkController;
class TalkModel;
class TopBar;

/// The frame round the pages: menus, the switches for kata and mode, and what comes from outside.
/// It has no page until pages() is told to restore or to show one.
class MainWindow : public QMainWindow, public FileOpener {
  Q_OBJECT

public:
  MainWindow();
  ~MainWindow() override;

  PageStack& pages() const { return *pages_; }
  Preferences& preferences() { return preferences_; }
  /// The open talk, which may have no slides.
  const TalkModel& talk() const;
  TalkController& talks() const { return *talks_; }
  StoryController& stories() const { return *stories_; }

  /// If the program has never been used, shows the ways in, until a page is turned to.
  void welcomeNewcomer();

public slots:
  void openFile(const QString& path) override;
  void openFiles(const QStringList& paths) override;
  void openImage(const QImage& image) override;

protected:
  void keyPressEvent(QKeyEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

private:
  void notice(const QString& words);
  QMenuBar& themedMenuBar();
  void addTopButtons();
  void takeTour();
  void applyTheme();
  void chooseFile();

  Preferences preferences_;
  PageStack* pages_;
  Menus* menus_;
  TopBar* topBar_ = nullptr;
  QBoxLayout* body_;
  bool isFirstStart_ = false;
  QLabel* notice_;
  QTimer noticeTimer_;
  std::unique_ptr<StoryController> stories_;
  std::unique_ptr<TalkController> talks_;
};

} // namespace katascope
