#include "widgets/story/ChapterHeading.h"

#include "widgets/stage/Rects.h"
#include "widgets/story/Arrival.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/PhaseMark.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

void paintBadge(Canvas& canvas, const QRectF& pill, Phase phase) {
  const QColor colour = colourOf(phase, canvas.theme());
  const double side = pill.height() * 0.6;
  canvas.box(pill, mix(canvas.theme().stage, colour, 0.14), canvas.px(12));
  paintPhaseMark(canvas, centredAt({pill.left() + side * 0.9, pill.center().y()}, {side, side}),
                 phase);
  canvas.text(pill.adjusted(side * 1.7, 0, 0, 0), nameOf(phase),
              {.colour = colour, .size = canvas.font(36), .bold = true, .align = atLeft});
}

/// Returns what is left of the band.
QRectF paintRecoveredMark(Canvas& canvas, QRectF band) {
  const QString words = QCoreApplication::translate("Story", "recovered");
  const TextStyle style{.colour = canvas.theme().bad, .size = canvas.font(28), .bold = true};
  const QRectF chip(band.left(), band.center().y() - style.size * 0.75,
                    canvas.textWidth(words, style) + style.size, style.size * 1.5);
  canvas.outline(chip, style.colour, canvas.px(12), canvas.px(2));
  canvas.text(chip, words, style);
  band.setLeft(chip.right() + canvas.px(20));
  return band;
}

} // namespace

QRectF ChapterHeading::pageLabel(const Scale& scale) const {
  const double width = static_cast<double>(page.size()) * scale.font(28) * 0.62;
  return band.adjusted(band.width() - width, scale.isUpright() ? band.height() / 2 : 0, 0, 0);
}

// The old badge goes at once and the new one comes last, so neither stands beside the other's
// tests.
void ChapterHeading::paint(Canvas& canvas) const {
  QRectF rest = band;
  const QRectF row = canvas.scale().isUpright() ? takeTop(rest, band.height() / 2) : band;
  const auto isKnown = [](const Chapter& chapter) { return chapter.phase != Phase::Unknown; };
  if (std::ranges::any_of(story.chapters, isKnown)) {
    const QRectF pill(row.topLeft(), QSizeF(canvas.font(36) * 6.9 - canvas.px(20), row.height()));
    canvas.box(pill, canvas.theme().panel, canvas.px(12));
    canvas.withOpacity(shownUntil(arrives::code, moment),
                       [&] { paintBadge(canvas, pill, story.at(moment.step.previous()).phase); });
    canvas.withOpacity(shownFrom(arrives::phase, moment),
                       [&] { paintBadge(canvas, pill, story.at(moment.step).phase); });
    rest.setLeft(canvas.scale().isUpright() ? rest.left() : pill.right() + canvas.px(20));
  }
  canvas.text(
      pageLabel(canvas.scale()), page,
      {.colour = canvas.theme().nowText, .size = canvas.font(28), .bold = true, .align = atRight});
  rest.setRight(pageLabel(canvas.scale()).left());

  const TextStyle style{.colour = canvas.theme().text,
                        .size = canvas.font(42),
                        .bold = true,
                        .align = atLeft,
                        .overflow = Overflow::Elide};
  const QString who = story.who.empty() ? QString() : whoWrote(story) + QStringLiteral("  ·  ");
  const auto paintTitle = [&](Step step) {
    canvas.text(story.at(step).recovered ? paintRecoveredMark(canvas, rest) : rest,
                who + headingOf(story, step), style);
  };
  if (!isVeiled) {
    canvas.crossFade(moment.step.previous(), moment.step, moment.fraction, paintTitle);
    return;
  }
  canvas.withOpacity(shownUntil(0, moment), [&] { paintTitle(moment.step.previous()); });
  canvas.withOpacity(shownFrom(arrives::fade, moment) - shownFrom(arrives::tests, moment), [&] {
    canvas.text(rest,
                who + QCoreApplication::translate("Story", "Chapter %1").arg(moment.step.index + 1),
                style);
  });
  canvas.withOpacity(shownFrom(arrives::tests + arrives::fade, moment),
                     [&] { paintTitle(moment.step); });
}

} // namespace katascope::story
