#pragma once

#include "widgets/dojo/BoardRows.h"
#include "widgets/stage/Slide.h"

#include <QCoreApplication>

namespace katascope::story {

/// Several stories on one clock: their lights, or their scores. A step holds as many as can be
/// read.
class BoardSlide final : public Slide {
  Q_DECLARE_TR_FUNCTIONS(BoardSlide)

public:
  struct Content {
    std::shared_ptr<const Dojo> dojo;
    QString title;
    bool showsScores = false;
    /// They are roads to one solution, and no pairs.
    bool areRoads = false;
  };

  /// With a view, that is shown at every step.
  explicit BoardSlide(Content content, std::optional<BoardView> view = {})
      : content_(std::move(content)), view_(view) {}

  BoardRows rowsIn(QSizeF size, Step step) const;

  int stepCount() const override;
  QString caption(Step step) const override;
  QString describe(Moment moment) const override;
  double secondsFor(Step /*step*/) const override { return 8; }
  int uprightHeight(Step step) const override;
  std::shared_ptr<const Slide> withTimer(const TimerState& state) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  const Dojo& dojo() const { return *content_.dojo; }
  BoardView viewAt(Step step) const {
    return view_.value_or(BoardView{step.index * BoardView::mostRows});
  }
  QString extentAt(Step step) const;

  Content content_;
  std::optional<BoardView> view_;
  std::optional<TimerState> timer_;
};

} // namespace katascope::story
