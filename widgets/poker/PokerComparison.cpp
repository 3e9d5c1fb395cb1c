#include "widgets/poker/PokerComparison.h"

#include "core/kata/Text.h"
#include "core/poker/Description.h"
#include "core/poker/Wording.h"
#include "widgets/poker/table/Poses.h"
#include "widgets/poker/table/Table.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"

namespace katascope {

using namespace poker;

PokerComparison::PokerComparison(Comparison comparison, std::optional<Trace> trace, Deck deck)
    : comparison_(std::move(comparison)), trace_(std::move(trace)), deck_(deck) {}

// Code may depend on the cards' order, so a lone hand lies as the code gets it.
void PokerComparison::paintAsGiven(Canvas& canvas, QRectF area) const {
  const RankedHand& hand = trace_.value().handAt(0);
  const double line = canvas.font(32) * 1.6;
  const double span = (hand.cards.size() - 1) * cardPitch + 1;
  const double width =
      std::min({canvas.px(220), area.width() / span, (area.height() - line * 1.3) / cardAspect});
  area = centredAt(area.center(), {area.width(), line + width * cardAspect});
  canvas.text(takeTop(area, line),
              QString::fromStdString(capitalised(descriptionOf(hand.strength))),
              {.colour = canvas.theme().text, .size = canvas.font(32), .bold = true});
  const Cards making(CardSpan(hand.best).first(cardsThatCount(hand.strength.category())));
  QRectF rect(area.center().x() - width * span / 2, area.top(), width, area.height());
  for (const Card card : hand.cards) {
    paintCard(canvas, rect, {deck_, width < narrowestArt(canvas.scale())}, card);
    if (making.contains(card)) {
      paintCardRing(canvas, rect);
    }
    rect.translate(width * cardPitch, 0);
  }
}

void PokerComparison::paint(Canvas& canvas, const QRectF& area, Moment /*moment*/) const {
  const double gap = canvas.px(16);
  const double height = std::min(canvas.font(36) * 2.8, (area.height() - gap) / 2);
  QRectF table = area;
  QRectF expected;
  QRectF actual;
  const bool twoRows = trace_ && trace_->deal().size() > 1;
  if (area.width() > area.height() * (twoRows ? 1.4 : 3)) {
    const double width = std::min(area.width() * 0.36, canvas.font(32) * 11);
    expected = {area.right() - width, area.center().y() - gap / 2 - height, width, height};
    actual = expected.translated(0, height + gap);
    table.setRight(expected.left() - gap);
  } else {
    const double width = std::min((area.width() - gap) / 2, canvas.font(32) * 13);
    const double low = std::min(height, area.height() * 0.3);
    expected = {area.center().x() - gap / 2 - width, area.bottom() - low, width, low};
    actual = expected.translated(width + gap, 0);
    table.setBottom(expected.top() - gap / 2);
  }

  if (twoRows) {
    paintTable(canvas, table, *trace_, deck_, {Step(trace_->stepCount() - 1)});
  } else if (trace_) {
    paintAsGiven(canvas, table);
  } else {
    canvas.text(
        table, QString::fromStdString(quote(comparison_.input)),
        {.colour = canvas.theme().text, .size = canvas.font(28), .overflow = Overflow::Elide});
  }
  paintAnswer(canvas, expected, tr("Expected"), comparison_.expected, Mark::None);
  paintAnswer(canvas, actual, tr("Actual"), comparison_.actual,
              comparison_.actual == comparison_.expected ? Mark::Right : Mark::Wrong);
}

void PokerComparison::paintAnswer(Canvas& canvas, const QRectF& box, const QString& heading,
                                  const std::string& answer, Mark mark) {
  const Theme& theme = canvas.theme();
  const QColor ink = std::array{theme.text, theme.good, theme.bad}[static_cast<int>(mark)];
  const double size = std::min(canvas.font(36), box.height() / 2.6);
  canvas.outline(inset(box, canvas.px(1.5)), mark == Mark::None ? theme.outline : ink,
                 canvas.px(12), canvas.px(3));
  QRectF upper(box.left() + size * 0.55, box.center().y() - size * 1.1, box.width() - size * 1.1,
               size * 0.9);
  const QRectF lower(upper.left(), upper.bottom() + size * 0.1, upper.width(), size * 1.2);
  const QRectF sign(upper.right() - upper.height(), upper.top(), upper.height(), upper.height());
  if (mark == Mark::Right) {
    canvas.tick(sign, ink);
  } else if (mark == Mark::Wrong) {
    canvas.cross(sign, ink);
  }
  upper.setRight(sign.left());
  canvas.text(upper, heading,
              {.colour = theme.muted, .size = std::min(canvas.font(28), size), .align = atLeft});
  canvas.text(
      lower, wordsFor(answer),
      {.colour = ink, .size = size, .bold = true, .align = atLeft, .overflow = Overflow::Elide});
}

QString PokerComparison::wordsFor(const std::string& answer) {
  if (const auto category = categoryWithKey(answer)) {
    return QString::fromStdString(capitalised(nameOf(*category)));
  }
  if (trim(answer).empty()) {
    return tr("Nothing");
  }
  // The quotation cuts long text and shows control characters. Its marks are not wanted.
  return QString::fromStdString(quote(answer)).mid(1).chopped(1);
}

QString PokerComparison::describe(Moment /*moment*/) const {
  return QString::fromStdString(trace_ ? pictureAt(*trace_, Step(trace_->stepCount() - 1))
                                       : comparison_.input) +
         u' ' + answersTold(comparison_.expected, comparison_.actual);
}

} // namespace katascope
