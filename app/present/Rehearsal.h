#pragma once

#include "app/present/Presenter.h"

#include <deque>

namespace katascope {

struct SlideReport {
  int index = 0;
  QString title;
  int stepCount = 0;
  /// Fewer than stepCount where a sample was checked.
  int stepsChecked = 0;
  bool hadExpect = false;
  QStringList faults{};
  /// An estimate of how long it takes to give.
  double seconds = 0;

  bool passed() const { return faults.isEmpty(); }
  /// What was checked, or what is wrong, on one line.
  QString summary() const;
};

/// The steps that a rehearsal visits, in order: all of them, or for a very long range its two ends
/// and steps spread evenly between.
std::vector<Step> stepsToRehearse(StepRange range);

/// Gives a talk to nobody: drives a real Presenter with a clicker's keys through every step,
/// forward and back, and checks what its audience view paints. It runs from the event loop, a step
/// at a time.
class Rehearsal : public QObject {
  Q_OBJECT

public:
  /// The talk has at least one slide. `screen` is the size of the audience view.
  Rehearsal(Talk talk, QSize screen);

  Presenter& presenter() { return presenter_; }
  int failures() const { return failures_; }
  /// One sentence on the whole talk, once it has finished.
  QString verdict() const;
  /// And one on how long it takes to give.
  QString length() const;

signals:
  void slideChecked(const katascope::SlideReport& report);
  void finished();

private:
  enum class Fault { Build, Flaw, Answer, Move, Paint, CutOff, Back };

  void tick();
  void beginSlide();
  void endSlide();
  void checkAnswer(const QString& expect);
  /// Each of these adds to the plan.
  void planPress(ShowPosition from, Qt::Key key, ShowPosition to);
  void planLook();

  void look();
  void fault(Fault kind, const QString& words);
  QString nameOf(ShowPosition place);

  Presenter presenter_;
  QImage frame_;
  std::deque<std::function<void()>> plan_;
  SlideReport report_;
  QList<Fault> faultKinds_;
  /// A digest of each step's text on the way forward.
  std::map<Step, std::size_t> seen_;
  int failures_ = 0;
  double seconds_ = 0;
  QTimer timer_;
  Background answering_;
};

} // namespace katascope
