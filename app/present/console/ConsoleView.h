#pragma once

#include "app/models/talk/Countdown.h"
#include "app/present/ShowCommand.h"
#include "app/present/ShowWindow.h"

#include <QElapsedTimer>

#include <chrono>
#include <map>

class QBoxLayout;
class QLabel;
class QLayout;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace katascope {

class Miniature;

/// What only the presenter sees: the slide, what comes next, the notes, the place and the time.
class ConsoleView : public ShowWindow {
  Q_OBJECT

public:
  struct Words {
    QString title;
    QString position;
    /// Above the preview, and below it.
    QString nextHeading;
    QString nextCaption;
    QString notes;
    /// How much of the talk is done, from 0 to 1.
    double progress = 0;
  };

  /// The timer starts from `elapsed`.
  ConsoleView(std::chrono::milliseconds elapsed, Countdown countdown);

  Miniature& now() const { return *now_; }
  Miniature& next() const { return *next_; }
  std::chrono::milliseconds elapsed() const;

  void setWords(const Words& words);
  /// Shows the command's button as pressed in, or not.
  void setActive(ShowCommand command, bool active);
  void resetTimer();
  void scrollNotes(int direction);
  void resizeNotes(int direction);

signals:
  void commandGiven(katascope::ShowCommand command);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  QLayout* buildHeader();
  QLayout* buildBody();
  QLayout* buildButtons();
  void showTimes();

  QLabel* title_;
  QLabel* position_;
  QLabel* left_;
  QLabel* timer_;
  QLabel* clock_;
  QProgressBar* progress_;
  Miniature* now_;
  QLabel* nextHeading_;
  Miniature* next_;
  QLabel* nextCaption_;
  QPlainTextEdit* notes_;
  /// Three groups, side by side where there is room.
  QBoxLayout* buttonRows_ = nullptr;
  std::map<ShowCommand, QPushButton*> buttons_;
  std::chrono::milliseconds elapsedBefore_;
  Countdown countdown_;
  QElapsedTimer running_;
};

} // namespace katascope
