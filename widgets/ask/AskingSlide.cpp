#include "widgets/ask/AskingSlide.h"

#include "widgets/check/CaseMark.h"
#include "widgets/stage/Rects.h"

namespace katascope {

AskingSlide::AskingSlide(const AskableSlide& slide, StepRange range, AskedSteps::Verdicts verdicts)
    : slide_(slide.veiled()),
      steps_(std::make_shared<AskedSteps>(range, slide.questionsIn(range), verdicts)) {}

std::shared_ptr<const AskingSlide> AskingSlide::judging(std::vector<Guess> guesses) const {
  auto slide = std::make_shared<AskingSlide>(*this);
  slide->guesses_ = std::move(guesses);
  return slide;
}

const Question& AskingSlide::questionOf(const AskedSteps::State& state) const {
  return steps_->questions().at(state.question);
}

const Guess* AskingSlide::guessOf(const AskedSteps::State& state) const {
  return state.kind == Kind::Verdict && state.question < std::ssize(guesses_)
             ? &guesses_[state.question]
             : nullptr;
}

std::optional<Guess> AskingSlide::guessAt(QPointF point, QSizeF size, Step state) const {
  const AskedSteps::State now = steps_->at(state);
  return now.kind == Kind::Question ? slide_->guessAt(point, size, questionOf(now)) : std::nullopt;
}

QString AskingSlide::answerAt(Step state) const {
  const AskedSteps::State now = steps_->at(state);
  return now.kind == Kind::Question
             ? QString::fromStdString(questionOf(now).reasonFor(questionOf(now).truth))
             : QString();
}

QString AskingSlide::caption(Step state) const {
  const AskedSteps::State now = steps_->at(state);
  if (now.kind == Kind::Step) {
    return slide_->caption(now.step);
  }
  const Question& question = questionOf(now);
  if (now.kind == Kind::Question) {
    return QString::fromStdString(question.prompt);
  }
  const Guess* guess = guessOf(now);
  QString reason = QString::fromStdString(question.reasonFor(guess ? *guess : question.truth));
  if (guess == nullptr) {
    return reason;
  }
  return *guess == question.truth
             ? tr("Right. %1").arg(reason)
             : tr("You said %1. %2").arg(QString::fromStdString(question.nameOf(*guess)), reason);
}

double AskingSlide::secondsFor(Step state) const {
  constexpr double secondsToThink = 5;
  constexpr double secondsToNod = 1.2;
  constexpr double lettersPerSecond = 18;
  const AskedSteps::State now = steps_->at(state);
  if (now.kind == Kind::Step) {
    return slide_->secondsFor(now.step);
  }
  if (now.kind == Kind::Question) {
    return secondsToThink;
  }
  return guessOf(now) != nullptr
             ? secondsToNod
             : secondsToNod + static_cast<double>(caption(state).size()) / lettersPerSecond;
}

std::shared_ptr<const Slide> AskingSlide::scrolledBy(int lines, Step state, QSizeF size) const {
  auto slide = std::make_shared<AskingSlide>(*this);
  slide->slide_ = std::dynamic_pointer_cast<const AskableSlide>(
      slide_->scrolledBy(lines, steps_->at(state).step, size));
  return slide->slide_ ? slide : nullptr;
}

void AskingSlide::paintWords(Canvas& canvas, const QRectF& band, Step state) const {
  const AskedSteps::State now = steps_->at(state);
  if (now.kind == Kind::Step) {
    paintCaption(canvas, band, caption(state));
    return;
  }
  const Theme& theme = canvas.theme();
  const bool asks = now.kind == Kind::Question;
  const TextStyle style{.colour = asks ? theme.nowText : theme.text,
                        .size = canvas.font(asks ? 40 : 34),
                        .bold = asks,
                        .overflow = Overflow::Wrap};
  const Guess* guess = guessOf(now);
  const double mark = guess ? style.size * 1.3 : 0;
  const double width =
      std::min(band.width(), canvas.textWidth(caption(state), style) + mark + style.size * 2.2);
  QRectF box = centredAt(band.center(), {width, band.height()});
  canvas.box(box, asks ? theme.nowTint : theme.panel, canvas.px(16));
  box.adjust(style.size * 0.6, 0, -style.size * 0.6, 0);
  if (guess) {
    paintCaseMark(canvas, centredAt({box.left() + mark / 2, box.center().y()}, {mark, mark}),
                  *guess == questionOf(now).truth);
  }
  canvas.text(box.adjusted(mark * 1.3, 0, 0, 0), caption(state), style);
}

void AskingSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  slide_->paintUncaptioned(canvas, area, steps_->momentOf(moment));
  const QRectF band = SlideBands(area, canvas.scale()).caption;
  canvas.crossFade(moment.step.previous(), moment.step, moment.fraction, [&](Step state) {
    paintWords(canvas, band, state);
    if (const AskedSteps::State now = steps_->at(state); now.kind != Kind::Step) {
      const Guess* guess = guessOf(now);
      canvas.painter().save();
      slide_->paintAsking(canvas, area,
                          {questionOf(now), now.kind == Kind::Verdict,
                           guess && *guess != questionOf(now).truth ? guess : nullptr});
      canvas.painter().restore();
    }
  });
}

} // namespace katascope
