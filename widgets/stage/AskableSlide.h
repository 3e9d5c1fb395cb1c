#pragma once

#include "core/kata/Question.h"
#include "widgets/stage/Slide.h"

#include <optional>

namespace katascope {

/// A question as it stands over a picture.
struct Asking {
  const Question& question;
  bool showsTruth = false;
  /// Null unless a wrong guess is to be drawn beside the truth.
  const Guess* mistake = nullptr;
};

/// A slide whose steps can be predicted. Its caption stands in the band of SlideBands.
class AskableSlide : public Slide {
public:
  /// In the order of their steps.
  virtual std::vector<Question> questionsIn(StepRange range) const = 0;
  /// The same slide, without whatever would tell of steps that are still to come.
  virtual std::shared_ptr<const AskableSlide> veiled() const = 0;

  virtual void paintUncaptioned(Canvas& canvas, const QRectF& area, Moment moment) const = 0;
  /// Over the picture that stands behind the question.
  virtual void paintAsking(Canvas& /*canvas*/, const QRectF& /*area*/,
                           const Asking& /*asking*/) const {}
  /// What a click on that picture guesses, if anything.
  virtual std::optional<Guess> guessAt(QPointF /*point*/, QSizeF /*size*/,
                                       const Question& /*question*/) const {
    return std::nullopt;
  }
};

} // namespace katascope
