#pragma once

#include "widgets/kata/KataSlideLayout.h"

#include <memory>
#include <optional>

namespace katascope {

struct KataHeading {
  QString title;
  /// The problem, in a sentence.
  QString task;
};

/// A kata's picture with its reason: the running code, the variables and the caption.
class KataSlide final : public AskableSlide {
public:
  /// With `explained`, the words are those of that step whatever moment the picture shows.
  KataSlide(KataHeading heading, std::shared_ptr<const KataScene> picture,
            std::shared_ptr<const Narrator> narrator, const Panes& panes,
            std::optional<Step> explained = {});

  KataSlideLayout layoutIn(const QRectF& area, const Scale& scale) const {
    return {area, scale, extent_, *picture_};
  }

  int stepCount() const override { return narrator_->stepCount(); }
  QString caption(Step step) const override;
  QString describe(Moment moment) const override;
  int uprightHeight(Step /*step*/) const override { return 660; }
  std::vector<NamedCode> codeAt(Step step) const override;
  double secondsFor(Step step) const override { return narrator_->secondsFor(step); }
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

  std::vector<Question> questionsIn(StepRange range) const override {
    return narrator_->questionsIn(range);
  }
  std::shared_ptr<const AskableSlide> veiled() const override;
  void paintUncaptioned(Canvas& canvas, const QRectF& area, Moment moment) const override;
  void paintAsking(Canvas& canvas, const QRectF& area, const Asking& asking) const override;
  std::optional<Guess> guessAt(QPointF point, QSizeF size, const Question& question) const override;

private:
  Explanation explain(Step step) const { return narrator_->explain(step).inLanguage(language_); }
  Moment toldAt(Moment moment) const { return explained_ ? Moment{*explained_} : moment; }

  KataHeading heading_;
  std::shared_ptr<const KataScene> picture_;
  std::shared_ptr<const Narrator> narrator_;
  ReasonExtent extent_;
  std::string language_;
  std::optional<Step> explained_;
};

} // namespace katascope
