#include "tests/support/Talks.h"

#include "app/present/Presenter.h"
#include "app/slides/Talks.h"
#include "app/window/MainWindow.h"
#include "app/window/talk/TalkController.h"
#include "tests/support/Controls.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

namespace katascope::test {
namespace {

void awaitOrThrow(const std::function<bool()>& condition, const char* what) {
  if (!QTest::qWaitFor(condition, 30'000)) {
    throw std::runtime_error(std::string("Waited in vain for ") + what);
  }
}

template <typename Dialog>
Dialog& awaitDialog() {
  const auto find = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
  awaitOrThrow([&] { return find() != nullptr; }, "a dialog");
  return *find();
}

void returnTo(QWidget& window) {
  QCoreApplication::processEvents();
  if (window.isVisible() && !QApplication::activeModalWidget()) {
    openWindow(window);
  }
}

} // namespace

QByteArray talkFileOf(const QByteArray& slides, const QByteArray& otherKeys) {
  return QByteArray("{'format': 1, " + otherKeys + "'slides': [" + slides + "]}")
      .replace('\'', '"');
}

Talk talkOf(const QByteArray& slides) {
  const auto reading = readTalk(talkFileOf(slides).toStdString());
  if (!reading) {
    throw std::runtime_error(describe(reading.error()));
  }
  return reading->talk;
}

QByteArray sampleSlides() {
  return "{'title': 'Hello', 'text': 'A **grid**', 'notes': 'Say <b>hello</b>.'},\n"
         "{'kata': 'diamond', 'input': 'B'},\n"
         "{'kata': 'snail', 'input': 'count 2', 'steps': [2, 4], 'expect': '1 2 4 3'},\n"
         "{'story': 'diamond', 'chapters': [3, 4]}";
}

void settle(Presenter& presenter) {
  awaitOrThrow([&] { return !presenter.show().isWaiting(); }, "a slide");
  presenter.show().playback().advance(std::chrono::hours(1));
}

Presenter& showOf(const MainWindow& window) {
  const ShowLauncher& shows = window.talks().shows();
  awaitOrThrow([&] { return shows.presenter() != nullptr; }, "a show");
  settle(*shows.presenter());
  QCoreApplication::processEvents();
  return *shows.presenter();
}

QString answerMessage(QWidget& window, const QString& button) {
  auto& box = awaitDialog<QMessageBox>();
  QString words = box.text();
  click(box, button);
  returnTo(window);
  return words;
}

void answerFileDialog(QWidget& window, const QString& path) {
  auto& box = control<QLineEdit>(awaitDialog<QFileDialog>());
  box.setText(path);
  QTest::keyClick(&box, Qt::Key_Return);
  returnTo(window);
}

} // namespace katascope::test
