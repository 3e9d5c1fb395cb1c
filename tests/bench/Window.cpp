#include "app/katas/Kata.h"
#include "app/window/MainWindow.h"
#include "app/window/PageStack.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Table.h"

#include <QApplication>
#include <QEventLoop>

namespace katascope::bench {
namespace {

using namespace std::chrono_literals;

/// Counts the timer and paint events of the whole program for a while.
class WakeCounter : public QObject {
public:
  int during(std::chrono::milliseconds time) {
    QEventLoop loop;
    ending_.callOnTimeout(&loop, &QEventLoop::quit);
    ending_.start(time);
    count_ = 0;
    qApp->installEventFilter(this);
    loop.exec();
    qApp->removeEventFilter(this);
    return count_;
  }

  bool eventFilter(QObject* watched, QEvent* event) override {
    const bool wakes = event->type() == QEvent::Timer || event->type() == QEvent::Paint;
    count_ += wakes && watched != &ending_ ? 1 : 0;
    return false;
  }

private:
  QTimer ending_;
  int count_ = 0;
};

} // namespace

void benchStart() {
  const auto costs = costsOf({{builtProgram("probe_real_window")},
                              {builtProgram("probe_empty_window")},
                              {builtProgram("probe_fonts_window")}},
                             21);
  printAtMost("Start to first painted frame", milliseconds(costs[0].seconds),
              {"a window with a line in each font", milliseconds(costs[2].seconds)}, 1.5);
  printBeside("The same", milliseconds(costs[0].seconds),
              {"an empty `QMainWindow`", milliseconds(costs[1].seconds)});
  printAtMost("Resident by then", {costs[0].peakMegabytes, "MB"},
              {"the empty window", {costs[1].peakMegabytes, "MB"}}, 2);
}

void benchPaused() {
  MainWindow window;
  window.pages().restore();
  window.show();
  WakeCounter counter;
  double playing = 0;
  double paused = 0;
  for (int kata = 0; kata < std::ssize(allKatas()); ++kata) {
    window.pages().turnTo(kata, 0);
    Playback& playback = *window.pages().page()->playback();
    playback.play();
    playing += counter.during(1s);
    playback.seek(playback.step());
    counter.during(1s);
    paused += counter.during(1s);
  }
  printAtMost("Paused for a second in each kata", {paused, "timer and paint events"},
              {"playing", {playing, "events"}}, 0);
}

} // namespace katascope::bench
