#pragma once

#include "core/kata/Panes.h"
#include "core/trace/Trace.h"
#include "widgets/stage/Canvas.h"

namespace katascope {

/// The user's code under its calls, with its variables and what it has printed. Each pane has the
/// room that the whole run needs, so nothing jumps.
class TracePanes {
public:
  TracePanes(trace::SharedTrace trace, const Panes& shown);

  bool showsCode() const { return lines_ > 0; }
  bool showsVariables() const { return variables_ > 0; }
  /// 0 if there is nothing to show.
  double widthIn(double room, const Scale& scale) const;
  void paint(Canvas& canvas, QRectF area, Moment moment) const;

private:
  Step lineShownAt(Step step) const { return std::min(step, trace_->closing().previous()); }
  void paintCode(Canvas& canvas, const QRectF& area, Moment moment) const;
  void paintVariables(Canvas& canvas, QRectF area, Step step) const;
  void paintPrints(Canvas& canvas, const QRectF& area, Step step) const;

  trace::SharedTrace trace_;
  int lines_ = 0;
  int columns_ = 0;
  int variables_ = 0;
  int nameColumns_ = 0;
  std::string printed_;
  /// How much of that has been printed after each step.
  std::vector<std::size_t> printedBy_;
};

} // namespace katascope
