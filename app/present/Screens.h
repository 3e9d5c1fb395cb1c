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
  Screens(ShowWindow& audience, ShowWindow& console, ShowLayout layout, bool swapped);

  bool isSwapped() const { return swapped_; }
  ShowLayout layout() const { return layout_; }
  /// Where the presenter works: the console, or the audience view if that is all there is.
  ShowWindow& desk() const;

  void arrange();
  void swap();
  void toggleWindows();

signals:
  void arranged();

private:
  bool hasConsole() const;

  ShowWindow& audience_;
  ShowWindow& console_;
  ShowLayout layout_;
  bool swapped_;
  /// The primary screen first.
  QList<QScreen*> screens_;
};

} // namespace katascope
