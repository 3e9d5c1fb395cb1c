#pragma once

#include "app/present/AudienceView.h"
#include "app/present/Autopilot.h"
#include "app/present/Screens.h"
#include "app/present/console/ConsoleView.h"
#include "app/present/sheets/Sheets.h"
#include "app/system/ScreenSaver.h"

namespace katascope {

class WhatIf;

/// Gives a talk: joins a Show to the audience view and the console, and takes the keys. Its windows
/// open at once.
class Presenter : public QObject {
  Q_OBJECT

public:
  struct Settings {
    ShowLayout layout = ShowLayout::FullScreen;
    bool looping = false;
    bool reducedMotion = false;
    Countdown countdown{};
  };

  /// The talk has at least one slide.
  Presenter(Talk talk, Settings settings, const Bookmark& start = {});
  ~Presenter() override;

  Show& show() { return show_; }
  AudienceView& audience() { return audience_; }
  ConsoleView& console() { return console_; }
  RoomTimers& timers() { return timers_; }
  Bookmark bookmark() const;
  /// Hides the windows and takes no more keys.
  void withdraw();

signals:
  /// The presenter has asked to leave, and the owner should delete this.
  void ended();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void connectViews();
  void startAutopilot();
  bool isOwn(const QWidget& window) const { return &window == &audience_ || &window == &console_; }
  const Binding* bindingIn(const QWidget& window, const QKeyEvent& event) const;
  /// `direction` tells which of a command's keys was pressed.
  void perform(ShowCommand command, QPoint direction = {});
  void steer(ShowCommand command);
  void leave();
  void toggleWhatIf();
  void dockPanels();
  void pointAt(QPointF share);
  /// That of the slide on show, unless a detour has its place.
  std::optional<Timer> timer() const;
  void showTimer();
  void showMoment();
  void showState();
  /// That of the detour while there is one, else the talk's.
  Playback& playback();
  StageView& stage();

  Settings settings_;
  Show show_;
  Autopilot autopilot_{show_};
  AudienceView audience_;
  ConsoleView console_;
  Screens screens_;
  SlideOverlay overlay_;
  RoomTimers timers_;
  std::optional<TimerState> shownTimer_;
  /// A slide that comes within a moment needs no sign.
  QTimer patience_;
  std::optional<ScreenSaverHold> screenSaverHold_;
  QPointF pointer_{0.5, 0.5};
  Sheets sheets_{show_.talk()};
  /// It moves between the windows, so neither owns it.
  std::unique_ptr<WhatIf> whatIf_;
};

} // namespace katascope
