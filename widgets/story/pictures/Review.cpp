#include "widgets/story/pictures/Review.h"

#include "core/story/review/Highlights.h"
#include "core/story/review/Times.h"
#include "widgets/stage/Panel.h"
#include "widgets/stage/Rects.h"

namespace katascope::story {
namespace {

constexpr int linesOfCard = 3;

} // namespace

Review::Review(const Story& story, const Rhythm& rhythm) {
  const bool hasRules = std::ranges::any_of(
      story.chapters, [](const Chapter& one) { return one.score && !one.score->rules.empty(); });
  if (!story.hasTests() || (!hasRules && rhythm.times.empty())) {
    return;
  }
  cards_ = {cyclesIn(story, rhythm), momentsIn(story, rhythm)};
  if (hasRules) {
    QStringList names;
    std::ranges::transform(rulesMetUntested(story), std::back_inserter(names),
                           QString::fromStdString);
    cards_.push_back(
        {tr("Rules met without a test"), names.isEmpty() ? QStringList{tr("None")} : names});
  }
}

Review::Card Review::cyclesIn(const Story& story, const Rhythm& rhythm) {
  const Cycles cycles = cyclesOf(story, rhythm);
  Card card{tr("Cycles"),
            {cycles.count == 0 ? tr("No red has turned green")
                               : tr("%1 from red to green").arg(cycles.count)}};
  if (const double worked = Clock(rhythm.times).secondsAtWork(); worked > 0) {
    card.lines.front() += tr(", in %1").arg(QString::fromStdString(durationText(worked)));
  }
  if (cycles.seconds > 0) {
    card.lines
        << tr("A usual red lasted %1").arg(QString::fromStdString(durationText(cycles.seconds)));
  }
  if (cycles.count > 0) {
    card.lines << tr("%1 went on to a refactor").arg(cycles.refactored);
  }
  return card;
}

// The chart has the other kinds.
Review::Card Review::momentsIn(const Story& story, const Rhythm& rhythm) {
  Card card{tr("Moments, by chapter"), {}};
  for (const Highlight& one : highlightsOf(story, rhythm)) {
    if (one.kind < Highlight::Kind::LongRed && one.standsOut()) {
      card.lines << tr("%1: %2").arg(one.chapter.index + 1).arg(QString::fromStdString(one.label));
    }
  }
  card.lines = card.lines.isEmpty() ? QStringList{tr("None but those above")} : card.lines;
  return card;
}

double Review::heightIn(const Scale& scale) const {
  const double card = Panel({}, scale).trim() + linesOfCard * scale.font(28) * 1.3;
  const auto count = static_cast<double>(cards_.size());
  return scale.isUpright() ? count * (card + scale.px(16)) : std::min(count, 1.0) * card;
}

void Review::paint(Canvas& canvas, const QRectF& area) const {
  int index = 0;
  for (const Card& card : cards_) {
    const Panel panel(canvas.partOf(area, index++, static_cast<int>(cards_.size()), canvas.px(16)),
                      canvas.scale());
    const qsizetype more = card.lines.size() - linesOfCard;
    panel.paintGround(canvas);
    panel.paintHeading(canvas, card.title, more > 0 ? tr("+%1").arg(more) : QString());
    for (int line = 0; line < linesOfCard; ++line) {
      canvas.text(rowOf(panel.content, line, linesOfCard, 0), card.lines.value(line),
                  {.colour = canvas.theme().text,
                   .size = canvas.font(28),
                   .align = atLeft,
                   .overflow = Overflow::Elide});
    }
  }
}

QString Review::describe() const {
  QStringList parts;
  for (const Card& card : cards_) {
    parts << card.title + QStringLiteral(": ") + card.lines.join(u"; ") + u'.';
  }
  return parts.join(u'\n');
}

} // namespace katascope::story
