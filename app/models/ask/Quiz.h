#pragma once

#include "app/models/Playback.h"
#include "core/kata/AskedSteps.h"

#include <memory>

namespace katascope {

/// One person's way through some questions. It plays up to each, and waits there for a guess.
class Quiz : public QObject {
  Q_OBJECT

public:
  enum class Stage {
    Playing,
    Asking,
    /// It rests on a verdict until goOn().
    Judged,
    Over,
  };

  explicit Quiz(QObject* parent = nullptr);

  /// The steps have a verdict after every question.
  void start(std::shared_ptr<const AskedSteps> steps, Playback::Pace pace);

  Stage stage() const { return stage_; }
  /// Its steps are the states of the AskedSteps.
  Playback& playback() { return playback_; }
  /// While it is asking.
  const Question& question() const { return steps_->questions().at(guesses_.size()); }
  int questionCount() const { return static_cast<int>(steps_->questions().size()); }
  const std::vector<Guess>& guesses() const { return guesses_; }
  /// For each guess so far, whether it was right.
  std::vector<bool> rights() const;

public slots:
  void guess(const katascope::Guess& guess);
  /// Leaves a verdict, or skips what is playing.
  void goOn();
  void finish();

signals:
  void changed();

private:
  bool hasQuestionsLeft() const { return std::ssize(guesses_) < questionCount(); }
  /// The next question, or else the last step.
  Step nextStop() const;
  void playFrom(Step state);
  void enter(Stage stage);

  std::shared_ptr<const AskedSteps> steps_;
  Playback::Pace pace_;
  std::vector<Guess> guesses_;
  Stage stage_ = Stage::Over;
  Playback playback_{this};
};

} // namespace katascope
