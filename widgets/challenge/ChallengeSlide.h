#pragma once

#include "widgets/challenge/ChallengeRows.h"
#include "widgets/stage/Slide.h"
#include "widgets/story/pictures/OutcomePicture.h"

#include <QCoreApplication>

namespace katascope {

/// What a challenge found, a finding a step, each beside the input that proves it.
class ChallengeSlide final : public Slide {
  Q_DECLARE_TR_FUNCTIONS(ChallengeSlide)

public:
  enum class Opening {
    Findings,
    /// A step before them asks which of a few mistakes the tests miss.
    Question,
    /// The challenge is not over, so that nothing is found yet says nothing.
    Unfinished,
  };

  ChallengeSlide(std::shared_ptr<const challenge::Challenge> challenge,
                 story::ComparisonScenes scenes, Opening opening = Opening::Findings);

  int stepCount() const override;
  QString caption(Step step) const override;
  QString describe(Moment moment) const override;
  int uprightHeight(Step /*step*/) const override { return 760; }
  double secondsFor(Step /*step*/) const override { return 5; }
  Step ownStep(Step step) const override { return choices_.empty() ? step : step.previous(); }
  QString answerAt(Step step) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

  /// Null where nothing is found.
  const ChallengeRow* findingAt(Step step) const;
  std::optional<Step> stepAt(QPointF point, QSizeF size, Step shown) const override;

private:
  using PlacedRow = std::pair<QRectF, const ChallengeRow*>;

  bool asksAt(Step step) const { return !choices_.empty() && step.index == 0; }
  QRectF listIn(const QRectF& body, const Scale& scale) const;
  std::vector<PlacedRow> placeRows(const QRectF& list, const Scale& scale, Step step) const;
  QString tallyAt(Step step) const;
  void paintQuestion(Canvas& canvas, const QRectF& body) const;
  void paintProof(Canvas& canvas, const QRectF& area, const ChallengeRow& finding) const;

  std::shared_ptr<const challenge::Challenge> challenge_;
  story::ComparisonScenes scenes_;
  Opening opening_;
  std::vector<ChallengeRow> rows_;
  std::vector<const ChallengeRow*> findings_;
  /// Of the question, by the alphabet.
  std::vector<const ChallengeRow*> choices_;
  mutable std::pair<const ChallengeRow*, std::shared_ptr<const Scene>> picture_;
};

} // namespace katascope
