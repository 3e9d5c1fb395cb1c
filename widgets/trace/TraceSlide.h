#pragma once

#include "widgets/stage/Slide.h"
#include "widgets/trace/TracePanes.h"
#include "widgets/trace/TraceScene.h"

#include <QCoreApplication>

namespace katascope {

/// Someone's own code, a line a step, beside the kata's picture of what it does.
class TraceSlide final : public Slide {
  Q_DECLARE_TR_FUNCTIONS(TraceSlide)

public:
  /// `ending` sets the whole answer beside the right one, for a trace that stops before it.
  TraceSlide(QString kata, trace::SharedTrace trace, std::shared_ptr<const TraceScene> picture,
             std::shared_ptr<const Scene> ending, const Panes& panes);

  QString title() const { return tr("Your %1").arg(kata_.toLower()); }
  int stepCount() const override { return trace_->closing().index + 1; }
  QString caption(Step step) const override;
  QString describe(Moment moment) const override;
  int uprightHeight(Step /*step*/) const override { return 760; }
  double secondsFor(Step step) const override;
  std::vector<NamedCode> codeAt(Step step) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

  /// The nearest step after this one, or before it, that changes the picture; else an end.
  Step changeAfter(Step step) const;
  Step changeBefore(Step step) const;
  /// The step that made what is drawn at the point.
  std::optional<Step> stepAt(QPointF point, QSizeF size, Step shown) const override;

private:
  struct Layout {
    PictureArea picture;
    QRectF panes;
    QRectF note;
  };
  Layout layoutIn(const QRectF& area, const Scale& scale) const;

  QString kata_;
  trace::SharedTrace trace_;
  std::shared_ptr<const TraceScene> picture_;
  std::shared_ptr<const Scene> ending_;
  TracePanes panes_;
  std::vector<Step> changes_;
};

} // namespace katascope
