#pragma once

#include "app/background/Background.h"
#include "app/models/ask/Quiz.h"
#include "app/slides/BuiltSlide.h"
#include "widgets/ask/AskingSlide.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace katascope {

class AnswerForm;
class AskView;

/// Ask me: a stage that stops before each answer, over the controls that give one. It takes the
/// place of a whole page, whose other parts would give the answers away.
class AskPanel : public QWidget {
  Q_OBJECT

public:
  struct Source {
    /// Runs off the GUI thread, and gives an AskableSlide with the range to ask about.
    std::function<BuiltSlide()> build;
    /// What the button at the end offers, such as "A fresh input".
    QString fresh;
  };

  explicit AskPanel(QWidget* parent = nullptr);

  Quiz& quiz() { return quiz_; }
  void start(const Source& source);
  /// Ends it at once. Gives the step of the kata or story that it had come to.
  std::optional<Step> end();

signals:
  void freshRequested();
  void leaveRequested();

protected:
  void keyPressEvent(QKeyEvent* event) override;
  void hideEvent(QHideEvent* event) override;

private:
  void showStage();
  void goOn();
  void stop();

  Quiz quiz_{this};
  std::shared_ptr<const AskingSlide> slide_;
  QString fresh_;
  AskView* view_;
  QBoxLayout* tray_;
  AnswerForm* form_ = nullptr;
  QPushButton* goOn_;
  QLabel* count_;
  QPushButton* stop_;
  Background building_{this};
};

} // namespace katascope
