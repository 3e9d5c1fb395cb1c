#pragma once

#include "core/kata/Question.h"
#include "widgets/stage/Slide.h"

#include <QCoreApplication>

namespace katascope {

/// How many guesses were right, with a mark for each, and what was missed.
class CountSlide final : public Slide {
  Q_DECLARE_TR_FUNCTIONS(CountSlide)

public:
  /// There is a question for each guess.
  CountSlide(const std::vector<Question>& questions, const std::vector<Guess>& guesses);

  QString caption(Step step) const override;
  QString describe(Moment moment) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  struct Miss {
    QString prompt;
    QString answers;
  };

  void paintMisses(Canvas& canvas, QRectF area) const;

  std::vector<bool> rights_;
  std::vector<Miss> misses_;
};

} // namespace katascope
