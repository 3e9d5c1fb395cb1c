#pragma once

#include "core/trace/Trace.h"
#include "widgets/kata/KataScene.h"

namespace katascope {

/// A kata's picture of someone's own run. Its steps are the trace's, and then the closing one.
class TraceScene : public KataScene {
public:
  /// As a Scene's, after this step.
  virtual QString describe(Step step) const = 0;
  /// What the step does in the picture, to follow "Line 5", such as "takes 7". Empty for nothing.
  virtual QString deedAt(Step step) const = 0;
  /// A sentence on why that is wrong. Empty if the picture shows nothing wrong.
  virtual QString faultAt(Step step) const = 0;
  /// The step that made what is drawn there.
  virtual std::optional<Step> stepAt(QPointF /*point*/, const PictureArea& /*area*/,
                                     const Scale& /*scale*/, Step /*shown*/) const {
    return std::nullopt;
  }
};

} // namespace katascope
