#include "widgets/kata/KataSlide.h"

#include "widgets/kata/ReasonPanes.h"
#include "widgets/stage/Words.h"

namespace katascope {

KataSlide::KataSlide(KataHeading heading, std::shared_ptr<const KataScene> picture,
                     std::shared_ptr<const Narrator> narrator, const Panes& panes,
                     std::optional<Step> explained)
    : heading_(std::move(heading)), picture_(std::move(picture)), narrator_(std::move(narrator)),
      extent_(ReasonExtent::of(*narrator_, panes)), language_(panes.language),
      explained_(explained) {}

QString KataSlide::caption(Step step) const {
  return QString::fromStdString(narrator_->explain(explained_.value_or(step)).caption);
}

QString KataSlide::describe(Moment moment) const {
  Explanation told = explain(toldAt(moment).step);
  told.code.resize(extent_.listings > 0 ? told.code.size() : 0);
  QStringList parts{QString::fromStdString(narrator_->pictureAt(moment.step))};
  for (const CodePointer& pointer : told.code) {
    parts << runningLineTold(
        pointer.listing->lines().at(pointer.listing->lineOf(pointer.mark).value_or(0)));
  }
  if (extent_.variables > 0) {
    parts << variablesTold(told.variables);
  }
  return parts.join(u' ').trimmed();
}

std::vector<NamedCode> KataSlide::codeAt(Step step) const {
  std::vector<NamedCode> code;
  for (const CodePointer& pointer :
       extent_.listings > 0 ? explain(step).code : std::vector<CodePointer>()) {
    code.emplace_back(heading_.title, pointer.listing->lines());
  }
  return code;
}

void KataSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  paintCaption(canvas, SlideBands(area, canvas.scale()).caption, *this, toldAt(moment));
  paintUncaptioned(canvas, area, moment);
}

std::shared_ptr<const AskableSlide> KataSlide::veiled() const {
  auto slide = std::make_shared<KataSlide>(*this);
  if (auto picture = picture_->veiled()) {
    slide->picture_ = std::move(picture);
  }
  return slide;
}

void KataSlide::paintAsking(Canvas& canvas, const QRectF& area, const Asking& asking) const {
  picture_->paintAsking(canvas, layoutIn(area, canvas.scale()).picture, asking);
}

std::optional<Guess> KataSlide::guessAt(QPointF point, QSizeF size,
                                        const Question& question) const {
  return picture_->guessAt(point, layoutIn({{}, size}, Scale(size)).picture, Scale(size), question);
}

void KataSlide::paintUncaptioned(Canvas& canvas, const QRectF& area, Moment moment) const {
  const KataSlideLayout layout = layoutIn(area, canvas.scale());
  const Moment told = toldAt(moment);
  paintHeading(canvas, layout.heading, heading_.title, heading_.task);
  paintReason(canvas, layout, extent_, explain(told.step.previous()), explain(told.step),
              told.fraction);
  canvas.painter().save();
  picture_->paint(canvas, layout.picture, moment);
  canvas.painter().restore();
}

} // namespace katascope
