#pragma once

#include "app/models/talk/Talk.h"

#include <QWidget>

namespace katascope {
class MainWindow;
class Presenter;
} // namespace katascope

namespace katascope::test {

/// A talk file with these slides. They are JSON, but with ' for ", to be easy to read.
QByteArray talkFileOf(const QByteArray& slides, const QByteArray& otherKeys = {});

/// Throws, failing the test, if it is refused.
Talk talkOf(const QByteArray& slides);

/// A text slide, the diamond B at steps 0 to 4, a snail at steps 2 to 4, and two chapters of a
/// story.
QByteArray sampleSlides();

/// Waits until the show's slide is built, and lets its motion end.
void settle(Presenter& presenter);

/// The show that the window is giving, settled. Throws if it gives none.
Presenter& showOf(const MainWindow& window);

/// Waits for a message box, presses this button of it, and returns what it said.
QString answerMessage(QWidget& window, const QString& button);

/// Waits for a file dialog, and types the path into it.
void answerFileDialog(QWidget& window, const QString& path);

} // namespace katascope::test
