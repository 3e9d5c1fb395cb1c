#include "widgets/ask/CountSlide.h"

#include "widgets/check/CaseMark.h"
#include "widgets/stage/Rects.h"

#include <cmath>

namespace katascope {

CountSlide::CountSlide(const std::vector<Question>& questions, const std::vector<Guess>& guesses) {
  for (const Guess& guess : guesses) {
    const Question& question = questions.at(rights_.size());
    rights_.push_back(guess == question.truth);
    if (!rights_.back()) {
      misses_.push_back({QString::fromStdString(question.prompt),
                         tr("You said: %1. It is: %2.")
                             .arg(QString::fromStdString(question.nameOf(guess)),
                                  QString::fromStdString(question.nameOf(question.truth)))});
    }
  }
}

QString CountSlide::caption(Step /*step*/) const {
  return rights_.empty()
             ? tr("There is nothing to ask here")
             : tr("%1 of %2 right").arg(std::ranges::count(rights_, true)).arg(rights_.size());
}

QString CountSlide::describe(Moment /*moment*/) const {
  QStringList parts;
  for (const Miss& miss : misses_) {
    parts << miss.prompt + u' ' + miss.answers;
  }
  return parts.join(u'\n');
}

void CountSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  QRectF rest = centredAt(area.center(), {area.width() * 0.8, canvas.px(560)});
  if (!misses_.empty()) {
    QRectF whole = inset(area, canvas.px(40));
    rest = takeTop(whole, canvas.px(280), canvas.px(10));
    paintMisses(canvas, centredAt(whole.center(), {whole.width() * 0.8, whole.height()}));
  }
  canvas.text(takeTop(rest, rest.height() * (misses_.empty() ? 0.46 : 0.6), canvas.px(20)),
              caption(moment.step),
              {.colour = canvas.theme().text,
               .size = canvas.font(rights_.empty() ? 72 : 140),
               .bold = true});
  const int count = static_cast<int>(rights_.size());
  const double pitch =
      std::min(canvas.px(96), 0.9 * std::sqrt(rest.width() * rest.height() / std::max(1, count)));
  const int columns = std::clamp(static_cast<int>(rest.width() / pitch), 1, std::max(1, count));
  for (int index = 0; index < count; ++index) {
    const auto [row, column] = std::div(index, columns);
    const QRectF slot(rest.center().x() + (column - columns / 2.0) * pitch,
                      rest.top() + row * pitch, pitch, pitch);
    paintCaseMark(canvas, inset(slot, pitch * 0.1), rights_[index]);
  }
}

void CountSlide::paintMisses(Canvas& canvas, QRectF area) const {
  const double line = canvas.font(32) * 1.35;
  const double gap = canvas.px(16);
  TextStyle style{.size = canvas.font(32), .align = atLeft, .overflow = Overflow::Elide};
  for (std::size_t shown = 0; shown < misses_.size(); ++shown) {
    style.colour = canvas.theme().muted;
    if (area.height() < (shown + 1 == misses_.size() ? 2 : 3) * line + gap) {
      canvas.text(takeTop(area, line), tr("And %1 more").arg(misses_.size() - shown), style);
      return;
    }
    canvas.text(takeTop(area, line), misses_[shown].prompt, style);
    style.colour = canvas.theme().text;
    canvas.text(takeTop(area, line, gap), misses_[shown].answers, style);
  }
}

} // namespace katascope
