#include "widgets/kata/KataSlide.h"

#include "widgets/kata/ReasonPanes.h"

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
  paintHeading(canvas, layout.heading);
  paintReason(canvas, layout, extent_, explain(told.step.previous()), explain(told.step),
              told.fraction);
  canvas.painter().save();
  picture_->paint(canvas, layout.picture, moment);
  canvas.painter().restore();
}

void KataSlide::paintHeading(Canvas& canvas, QRectF band) const {
  const TextStyle title{
      .colour = canvas.theme().text, .size = canvas.font(44), .bold = true, .align = atLeft};
  const TextStyle task{.colour = canvas.theme().muted, .size = canvas.font(32), .align = atLeft};
  band.setLeft(canvas.text(band, heading_.title, title).right() + canvas.px(28));
  canvas.text(band.translated(0, capitalHeight * (title.size - task.size) / 2), heading_.task,
              task);
}

} // namespace katascope
