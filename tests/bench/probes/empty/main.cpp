#include "tests/bench/probes/FirstFrame.h"

#include <QMainWindow>

int main(int argc, char* argv[]) {
  const QApplication application(argc, argv);
  QMainWindow window;
  return katascope::bench::FirstFrame::exitAfter(window);
}
