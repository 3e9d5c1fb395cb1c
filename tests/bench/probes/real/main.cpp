#include "app/window/MainWindow.h"
#include "app/window/PageStack.h"
#include "tests/bench/probes/FirstFrame.h"

int main(int argc, char* argv[]) {
  const QApplication application(argc, argv);
  katascope::MainWindow window;
  window.pages().restore();
  return katascope::bench::FirstFrame::exitAfter(window);
}
