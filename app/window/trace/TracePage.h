#pragma once

#include "app/models/trace/TraceModel.h"
#include "app/window/ModePage.h"

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace katascope {

class PickingView;
class TraceSlide;

/// Steps through the user's own code. It visits: it stands in for another page until it is left.
class TracePage : public ModePage {
  Q_OBJECT

public:
  /// Without a subject it only shows a trace, and runs nothing.
  TracePage(std::optional<TraceSubject> subject, Preferences& preferences,
            QWidget* parent = nullptr);

  TraceModel& model() { return model_; }
  /// As traceOf().
  void run(const std::optional<std::string>& input);
  /// On the input that is in its box.
  void runTyped();

  std::optional<SlideSpec> stagedSlide() const override;
  void showSlide(const SlideSpec& spec, std::optional<Step> step) override;
  void store() override { model_.stop(); }
  QAction* saveAction() const override { return save_; }

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  void addActions();
  bool showTrace();
  void showProblem(const Diagnostic& problem);
  void showBusy(bool busy);
  void moveTo(Step step);
  void save();

  TraceModel model_;
  Playback playback_;
  std::shared_ptr<const TraceSlide> slide_;
  PickingView* widget_;
  QLineEdit* input_;
  QPushButton* run_;
  QProgressBar* progress_;
  QLabel* problem_;
  QAction* astray_ = nullptr;
  QAction* next_ = nullptr;
  QAction* previous_ = nullptr;
  QAction* save_ = nullptr;
};

} // namespace katascope
