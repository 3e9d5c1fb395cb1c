#pragma once

#include "core/kata/Step.h"

#include <QObject>

#include <chrono>
#include <functional>
#include <vector>

namespace katascope {

/// Owns the position in a run of steps. Time enters only through advance(), so that a
/// clock, an export and a test all drive it alike.
class Playback : public QObject {
  Q_OBJECT

public:
  static constexpr std::array usualSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

  using Seconds = std::chrono::duration<double>;
  /// How long a step takes at 1x.
  using Pace = std::function<double(Step)>;

  /// A played step moves for this share of its time, or three seconds at most, then holds still.
  static constexpr double motionShare = 0.7;
  /// More steps than this are played too fast to read.
  static constexpr int longRange = 500;

  /// Of a step that takes so long at 1x. One that lasts long does so to be read, and should not
  /// crawl.
  static double secondsOfMotion(double seconds) { return std::min(motionShare * seconds, 3.0); }

  using QObject::QObject;

  /// Rests on the range's first step. A long range gets a speed that shows it in about a minute.
  void load(StepRange range, Pace pace);

  StepRange range() const { return range_; }
  Moment moment() const;
  /// Where the position will come to rest if nothing more is asked.
  Step step() const { return playing_ ? step_ : target_; }
  bool isPlaying() const { return playing_; }
  /// Playing, or on the way to a step.
  bool isMoving() const { return playing_ || step_ != target_ || phase_ < 1; }
  double speed() const { return speed_; }
  /// The speeds on offer. They go high enough to finish the range in seconds.
  std::vector<double> speeds() const;

  void advance(Seconds elapsed);

public slots:
  /// From the last step it starts again.
  void play();
  /// The step under way is completed.
  void pause();
  void toggle();
  /// A press that comes in mid-motion completes that motion at once, so none is dropped.
  void forward();
  void back();
  void first();
  void last();
  /// Goes there at once, and stops playing.
  void seek(katascope::Step step);
  void setSpeed(double speed);
  void faster();
  void slower();
  /// Steps follow each other with no motion between them.
  void setReducedMotion(bool reduced);

signals:
  void loaded(katascope::StepRange range);
  void moved(katascope::Moment moment);
  void playingChanged(bool playing);
  void movingChanged(bool moving);
  void speedChanged(double speed);
  /// Playing has reached the end of the last step.
  void finished();

private:
  double secondsOf(Step step) const { return pace_(step) / speed_; }
  double movingShare() const;
  double secondsAtNormalSpeed() const;
  void advancePlaying(double seconds);
  void advanceToTarget(double seconds);
  void restAt(Step step);
  void announce();

  StepRange range_;
  Pace pace_ = [](Step) { return 1.0; };
  /// The position: `phase_` of the time of `step_` has passed.
  Step step_;
  double phase_ = 1;
  Step target_;
  bool playing_ = false;
  bool reducedMotion_ = false;
  double speed_ = 1;
  /// The speed last chosen for a short range.
  double usualSpeed_ = 1;

  struct {
    Moment moment;
    bool playing = false;
    bool moving = false;
  } announced_;
};

} // namespace katascope
