#pragma once

#include <QObject>

class QScreen;

namespace katascope {

class ShowWindow;

enum class ShowLayout {
  /// The console has a screen too, if there is a second one.
  FullScreen,
  /// Two ordinary windows, so that a video call can share one.
  Windows,
  /// Full screen, with no console.
  Stand,
  /// For a rehearsal: neither window is shown.
  Unseen,
};

/// Puts a show's two windows on the screens, and again whenever a screen comes or goes.
class Screens : public QObject {
  Q_OBJECT

public:
  Screens(ShowWindow& audience, ShowWindow& console, ShowLayout layout, int arrangement);

  /// Counts through the ways of choosing one screen for the console and another for the audience.
  int arrangement() const { return arrangement_; }
  ShowLayout layout() const { return layout_; }
  /// Where the presenter works: the console, or the audience view if that is all there is.
  ShowWindow& presenterWindow() const;

  void arrange();
  /// Goes on to the next arrangement.
  void swap();
  void toggleWindows();

signals:
  void arranged();

private:
  bool hasConsole() const;

  ShowWindow& audience_;
  ShowWindow& console_;
  ShowLayout layout_;
  /// The layout that it has when it is not in windows.
  ShowLayout filling_;
  int arrangement_;
  /// The primary screen first, and none that mirrors another.
  QList<QScreen*> screens_;
};

} // namespace katascope
