#include "widgets/poker/table/Table.h"

#include "widgets/poker/table/CardPlaces.h"
#include "widgets/poker/table/Headline.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"

#include <QFontMetricsF>

namespace katascope {
namespace {

using namespace poker;

class TablePainter {
  Q_DECLARE_TR_FUNCTIONS(Table)

public:
  TablePainter(Canvas& canvas, const QRectF& area, const Trace& trace, Deck deck, Moment moment)
      : canvas_(canvas), theme_(canvas.theme()), trace_(trace), deal_(trace.deal()),
        moment_(moment), layout_(TableLayout::of(deal_, area, canvas.scale())),
        look_{deck, layout_.cardWidth() < narrowestArt(canvas.scale())} {}

  void paint() {
    for (int seat = 0; seat < deal_.size(); ++seat) {
      layout_.hasBrackets ? paintGroups(seat) : paintPanel(seat);
      paintHeading(seat);
    }
    if (layout_.board) {
      canvas_.text(layout_.board->heading, tr("Board"),
                   style(theme_.doneText, layout_.textSize, true));
    }
    for (const PlacedCard& card : placeCards(trace_, layout_, moment_)) {
      canvas_.withOpacity(card.opacity, [&] { paintPlaced(card); });
    }
  }

private:
  static TextStyle style(const QColor& colour, double size, bool bold = false) {
    return {.colour = colour, .size = size, .bold = bold, .align = atLeft};
  }

  /// From 0 to 1, as the last step names a winner.
  double won(int seat) const {
    const bool wins = deal_.size() > 1 &&
                      std::holds_alternative<Conclusion>(trace_.at(moment_.step)) &&
                      trace_.contest().left().contains(seat);
    return wins ? during(moment_.fraction, 0.1, 0.4) : 0;
  }

  void paintPanel(int seat) {
    const QRectF& frame = layout_.seats[seat].frame;
    const double radius = std::min(canvas_.px(14), frame.height() * 0.12);
    canvas_.box(frame, mix(mix(theme_.panel, theme_.raised, 0.4), theme_.good, won(seat) * 0.25),
                radius);
    canvas_.withOpacity(won(seat),
                        [&] { canvas_.outline(frame, theme_.good, radius, canvas_.px(6)); });
  }

  void paintGroups(int seat) {
    const HandPose from = poseOf(trace_, seat, moment_.step.previous());
    const HandPose to = poseOf(trace_, seat, moment_.step);
    const MarksFade fade(from, to, moment_.fraction);
    const auto staysIn = [&](const HandPose& other, const CardGroup& group) {
      return from.order() == to.order() && std::ranges::count(other.groups, group) > 0 &&
             from.gapsBefore(group.first) == to.gapsBefore(group.first);
    };
    for (const CardGroup& group : from.groups) {
      canvas_.withOpacity(staysIn(to, group) ? 0 : fade.before,
                          [&] { paintGroup(seat, from, group); });
    }
    for (const CardGroup& group : to.groups) {
      canvas_.withOpacity(staysIn(from, group) ? 1 : fade.now,
                          [&] { paintGroup(seat, to, group); });
    }
  }

  void paintGroup(int seat, const HandPose& pose, const CardGroup& group) {
    const QRectF& card = layout_.seats[seat].firstCard;
    const double left =
        card.left() + (group.first * cardPitch + pose.gapsBefore(group.first)) * card.width();
    const double right = left + ((group.count - 1) * cardPitch + 1) * card.width();
    const double y = card.bottom() + canvas_.px(19);
    const QColor& colour = group.decides ? theme_.nowText : theme_.muted;
    canvas_.bracket({left + 2, y, right - 2, y}, -canvas_.px(9), colour);
    const QRectF label(left, y, right - left, layout_.textSize * 1.25);
    canvas_.text(label.adjusted(-card.width() * 0.12, 0, card.width() * 0.12, 0), group.name,
                 {.colour = colour, .size = layout_.textSize});
  }

  /// Writes at the left of the line, on the headline's baseline, and takes that room from it.
  void write(QRectF& line, const QString& words, const TextStyle& look) {
    const double drop = capitalHeight * (layout_.headlineSize - look.size) / 2;
    line.setLeft(canvas_.text(line.translated(0, drop), words, look).right() +
                 layout_.textSize * 0.45);
  }

  void paintHeading(int seat) {
    QRectF line = layout_.seats[seat].heading;
    if (deal_.size() > 1) {
      line.setRight(paintVictory(seat, line).left() - layout_.textSize * 0.3);
    }
    if (deal_.size() > 1 || deal_.hands[seat].labelled) {
      const double forHeadline = layout_.headlineSize * (layout_.hasBrackets ? 9.5 : 7.6);
      // Long names often differ only at their ends.
      const QString name =
          QFontMetricsF(fontOf(Face::Sans, layout_.textSize, true))
              .elidedText(QString::fromStdString(deal_.hands[seat].name), Qt::ElideMiddle,
                          std::max(line.width() * 0.34, line.width() - forHeadline));
      write(line, name, style(mix(theme_.muted, theme_.good, won(seat)), layout_.textSize, true));
    }
    // Cards that are being sorted are named once they lie still.
    const bool sorts = poseOf(trace_, seat, moment_.step.previous()).order() !=
                       poseOf(trace_, seat, moment_.step).order();
    const auto headlineAt = [&](Step step) {
      return Headline::of(trace_, seat, step, !layout_.hasBrackets);
    };
    canvas_.crossFade(headlineAt(moment_.step.previous()), headlineAt(moment_.step),
                      moment_.fraction - (sorts ? 0.8 : 0),
                      [&](const Headline& headline) { paintHeadline(line, headline); });
  }

  /// Returns the room that is kept for it.
  QRectF paintVictory(int seat, const QRectF& line) {
    const double size = layout_.textSize;
    const bool spelled = line.width() > size * 15;
    const QSizeF shape(size * (spelled ? 4.3 : 1.25), std::min(size * 1.6, line.height() * 0.88));
    const QRectF pill =
        centredAt({line.right() - shape.width() / 2, line.center().y() - canvas_.px(2)}, shape);
    canvas_.withOpacity(won(seat), [&] {
      canvas_.box(pill, theme_.good, pill.height() / 2);
      canvas_.tick(centredAt({pill.left() + size * (spelled ? 0.85 : 0.62), pill.center().y()},
                             {size * 0.75, size * 0.75}),
                   theme_.stage);
      if (spelled) {
        canvas_.text(pill.adjusted(size * 1.45, -size, 0, size),
                     trace_.contest().left().size() > 1 ? tr("ties") : tr("wins"),
                     style(theme_.stage, size, true));
      }
    });
    return pill;
  }

  void paintHeadline(QRectF line, const Headline& headline) {
    if (headline.words.isEmpty()) {
      return;
    }
    const bool finding = headline.tone == Headline::Tone::Finding;
    const std::array colours{theme_.nowText, theme_.text, theme_.nowText, theme_.muted};
    TextStyle look = style(colours.at(static_cast<std::size_t>(headline.tone)),
                           finding ? std::lerp(layout_.textSize, layout_.headlineSize, 0.4)
                                   : layout_.headlineSize,
                           layout_.hasBrackets || !finding);
    write(line, headline.words, look);
    look = style(theme_.muted, layout_.textSize * (layout_.hasBrackets ? 1.15 : 1));
    if (canvas_.textWidth(headline.detail, look) <= line.width()) {
      canvas_.text(line.translated(0, capitalHeight * (layout_.headlineSize - look.size) / 2),
                   headline.detail, look);
    }
    for (const QString& card : headline.lacking) {
      paintLacking(line, card);
    }
  }

  /// The dashed outline of a card that is not there.
  void paintLacking(QRectF& line, const QString& card) {
    const TextStyle look{.colour = theme_.nowText, .size = layout_.textSize, .bold = true};
    const QRectF chip(line.left(), line.top() + canvas_.px(11),
                      std::max(look.size * 1.3, canvas_.textWidth(card, look) + look.size * 0.5),
                      line.height() - canvas_.px(17));
    canvas_.painter().setPen(QPen(theme_.nowText, std::max(1.0, canvas_.px(2)), Qt::DashLine));
    canvas_.painter().setBrush(Qt::NoBrush);
    canvas_.painter().drawRoundedRect(chip, canvas_.px(6), canvas_.px(6));
    canvas_.text(chip, card, look);
    line.setLeft(chip.right() + canvas_.px(8));
  }

  void paintPlaced(const PlacedCard& placed) {
    const QRectF rect = placed.covered();
    const double width = rect.width();
    if (placed.share < 1) {
      canvas_.box(inset(rect, -width * 0.04), faded(theme_.stage, (1 - placed.share) * 3),
                  width * 0.12);
    }
    paintCard(canvas_, placed.rect, look_, placed.card, placed.faceUp, placed.share);
    if (placed.isCopy) {
      const QRectF bar(rect.left() + width * 0.25, rect.bottom() + width * 0.025, width * 0.5,
                       std::max(1.5, width * 0.045));
      canvas_.box(bar, theme_.doneText, bar.height() / 2);
    }
    canvas_.withOpacity(placed.faceUp >= 1 ? placed.dimmed * 0.52 : 0,
                        [&] { canvas_.box(inset(rect, -0.5), theme_.stage, width * cardCorner); });
    canvas_.withOpacity(placed.marked, [&] { paintCardRing(canvas_, rect); });
  }

  Canvas& canvas_;
  const Theme& theme_;
  const Trace& trace_;
  const Deal& deal_;
  Moment moment_;
  TableLayout layout_;
  CardLook look_;
};

} // namespace

void paintTable(Canvas& canvas, const QRectF& area, const Trace& trace, Deck deck, Moment moment) {
  TablePainter(canvas, area, trace, deck, moment).paint();
}

} // namespace katascope
