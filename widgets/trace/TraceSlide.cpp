#include "widgets/trace/TraceSlide.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/trace/TraceWords.h"

namespace katascope {

TraceSlide::TraceSlide(QString kata, trace::SharedTrace trace,
                       std::shared_ptr<const TraceScene> picture,
                       std::shared_ptr<const Scene> ending, const Panes& panes)
    : kata_(std::move(kata)), trace_(std::move(trace)), picture_(std::move(picture)),
      ending_(std::move(ending)), panes_(trace_, panes), changes_{Step()} {
  for (Step step(1); step <= trace_->closing(); step = step.next()) {
    const trace::TraceStep& line = trace_->at(step);
    if (!line.pieces.empty() || line.grid || line.cards != trace_->at(step.previous()).cards ||
        step == trace_->astray || step == trace_->answered || step == trace_->closing()) {
      changes_.push_back(step);
    }
  }
}

QString TraceSlide::caption(Step step) const {
  return captionOf(*trace_, *picture_, step);
}

QString TraceSlide::describe(Moment moment) const {
  if (moment.step >= trace_->closing()) {
    return trace_->hasAnswer() ? ending_->describe({}) : picture_->describe(moment.step);
  }
  const trace::TraceStep& line = trace_->at(moment.step);
  return (picture_->describe(moment.step) + u' ' +
          (panes_.showsCode() && line.line > 0 ? runningLineTold(trace_->sourceOf(line))
                                               : QString()) +
          (panes_.showsVariables() ? variablesTold(line.variables) : QString()))
      .trimmed();
}

double TraceSlide::secondsFor(Step step) const {
  if (step == trace_->astray || step == trace_->closing()) {
    return 4;
  }
  const double forPieces = 0.15 * static_cast<double>(trace_->at(step).pieces.size());
  return std::ranges::binary_search(changes_, step) ? std::min(4.0, 0.9 + forPieces) : 0.5;
}

std::vector<NamedCode> TraceSlide::codeAt(Step /*step*/) const {
  std::vector<NamedCode> code;
  code.reserve(trace_->files.size());
  for (const auto& [name, file] : trace_->files) {
    code.emplace_back(QString::fromStdString(name), file.lines);
  }
  return code;
}

Step TraceSlide::changeAfter(Step step) const {
  const auto found = std::ranges::upper_bound(changes_, step);
  return found == changes_.end() ? changes_.back() : *found;
}

Step TraceSlide::changeBefore(Step step) const {
  return *std::prev(std::ranges::upper_bound(changes_, step.previous()));
}

std::optional<Step> TraceSlide::stepAt(QPointF point, QSizeF size, Step shown) const {
  return picture_->stepAt(point, layoutIn({{}, size}, Scale(size)).picture, Scale(size), shown);
}

TraceSlide::Layout TraceSlide::layoutIn(const QRectF& area, const Scale& scale) const {
  QRectF body = SlideBands(area, scale).body;
  Layout layout;
  if (!trace_->note.empty()) {
    layout.note =
        takeTop(body, scale.font(28) * (trace_->note.size() > 100 ? 2.7 : 1.4), scale.px(6));
  }
  if (const double foot = picture_->needs(scale, body.size()).footHeight; foot > 0) {
    layout.picture.foot = takeBottom(body, foot, scale.px(14));
  }
  const double width = panes_.widthIn(body.width(), scale);
  if (width > 0 && body.width() < body.height() * 1.1) {
    layout.panes = takeBottom(body, body.height() * 0.55, scale.px(12));
  } else if (width > 0) {
    layout.panes = body.adjusted(body.width() - width, 0, 0, 0);
    body.setRight(layout.panes.left() - scale.px(28));
  }
  layout.picture.main = body;
  return layout;
}

void TraceSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const SlideBands bands(area, canvas.scale());
  const Layout layout = layoutIn(area, canvas.scale());
  paintHeading(canvas, bands.heading, title(), tr("on %1").arg(briefly(trace_->answer.input, 64)));
  paintCaption(canvas, bands.caption, *this, moment);
  if (!layout.note.isEmpty()) {
    canvas.text(layout.note, briefly(trace_->note, 240),
                {.colour = canvas.theme().nowText,
                 .size = canvas.font(28),
                 .align = atLeft,
                 .overflow = Overflow::Wrap});
  }
  if (trace_->isCut && trace_->hasAnswer() && moment.step == trace_->closing()) {
    ending_->paint(canvas, layout.picture.main | layout.picture.foot | layout.panes, moment);
    return;
  }
  if (!layout.panes.isEmpty()) {
    panes_.paint(canvas, layout.panes, moment);
  }
  canvas.painter().save();
  picture_->paint(canvas, layout.picture, moment);
  canvas.painter().restore();
}

} // namespace katascope
