#pragma once

#include "core/kata/AskedSteps.h"
#include "widgets/stage/AskableSlide.h"

#include <QCoreApplication>

namespace katascope {

/// A slide with its questions put in between its steps. Its own steps are the states of AskedSteps.
class AskingSlide final : public Slide {
  Q_DECLARE_TR_FUNCTIONS(AskingSlide)

public:
  AskingSlide(const AskableSlide& slide, StepRange range, AskedSteps::Verdicts verdicts);

  const std::shared_ptr<const AskedSteps>& steps() const { return steps_; }
  /// The same, with verdicts on these guesses at its first questions.
  std::shared_ptr<const AskingSlide> judging(std::vector<Guess> guesses) const;
  /// What a click guesses, if the state is a question.
  std::optional<Guess> guessAt(QPointF point, QSizeF size, Step state) const;

  int stepCount() const override { return steps_->states().last.index + 1; }
  Step ownStep(Step state) const override { return slide_->ownStep(steps_->at(state).step); }
  QString answerAt(Step state) const override;
  QString caption(Step state) const override;
  QString describe(Moment moment) const override {
    return slide_->describe(steps_->momentOf(moment));
  }
  int uprightHeight(Step state) const override {
    return slide_->uprightHeight(steps_->at(state).step);
  }
  std::vector<NamedCode> codeAt(Step state) const override {
    return slide_->codeAt(steps_->momentOf({state}).step);
  }
  double secondsFor(Step state) const override;
  std::shared_ptr<const Slide> scrolledBy(int lines, Step state, QSizeF size) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  using Kind = AskedSteps::State::Kind;

  const Question& questionOf(const AskedSteps::State& state) const;
  /// Null unless the state is a verdict on a guess.
  const Guess* guessOf(const AskedSteps::State& state) const;
  void paintWords(Canvas& canvas, const QRectF& band, Step state) const;

  std::shared_ptr<const AskableSlide> slide_;
  std::shared_ptr<const AskedSteps> steps_;
  std::vector<Guess> guesses_;
};

} // namespace katascope
