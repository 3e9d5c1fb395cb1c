#pragma once

#include <QApplication>
#include <QTimer>
#include <QWidget>

#include <cstdlib>

namespace katascope::bench {

/// Ends the process as soon as the window's first frame has been painted and sent to the display.
class FirstFrame : public QObject {
public:
  static int exitAfter(QWidget& window) {
    FirstFrame watcher;
    window.installEventFilter(&watcher);
    window.resize(1400, 860);
    window.show();
    return QApplication::exec();
  }

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Paint) {
      QTimer::singleShot(0, [] { std::_Exit(0); });
    }
    return false;
  }
};

} // namespace katascope::bench
