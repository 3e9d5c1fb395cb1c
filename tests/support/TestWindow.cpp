#include "tests/support/TestWindow.h"

#include <QSettings>

namespace katascope::test {

TestWindow::TestWindow(const QString& kataTab, Start start) {
  if (start == Start::Afresh) {
    preferences().setPanes({});
    preferences().setReducedMotion(false);
    QSettings().clear();
  }
  pages().restore();
  resize(1024, 700);
  openWindow(*this);
  if (!kataTab.isEmpty()) {
    click(*this, kataTab);
  }
}

void TestWindow::enter(const QString& input) {
  press(Qt::CTRL | Qt::Key_L);
  type(input);
  press(Qt::Key_Escape);
}

void TestWindow::settle() const {
  while (playback().isMoving()) {
    playback().advance(std::chrono::seconds(1));
  }
}

const TextLog& TestWindow::shown() const {
  settle();
  stage().repaint();
  return stage().paintedText();
}

} // namespace katascope::test
