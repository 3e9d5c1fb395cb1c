#include "widgets/poker/TableScene.h"

#include "widgets/poker/Poses.h"
#include "widgets/poker/SeatNotes.h"
#include "widgets/poker/TableLayout.h"
#include "widgets/stage/Motion.h"

namespace katascope {
namespace {

using namespace poker;

class TablePainter {
  Q_DECLARE_TR_FUNCTIONS(TableScene)

public:
  TablePainter(Canvas& canvas, const QRectF& area, const Trace& trace, Deck deck, Moment moment)
      : canvas_(canvas), theme_(canvas.theme()), trace_(trace), deal_(trace.deal()),
        moment_(moment), layout_(TableLayout::of(deal_, area, canvas.scale())),
        look_{deck, layout_.cardWidth() < std::max(canvas.px(78), canvas.font(24) * 3.2)} {}

  void paint() {
    for (int seat = 0; seat < deal_.size(); ++seat) {
      paintFrame(seat);
      paintWords(seat);
    }
    if (layout_.board) {
      canvas_.text(layout_.board->heading, tr("Board"), style(theme_.doneText, true));
      paintRow(*layout_.board, deal_.board, deal_.board.size(),
               boardPoseOf(trace_, moment_.step.previous()), boardPoseOf(trace_, moment_.step));
    }
    // Cards come last, since the board's copies fly over the rows.
    for (int seat = 0; seat < deal_.size(); ++seat) {
      paintRow(layout_.seats[seat], trace_.handAt(seat).cards, deal_.hands[seat].cards.size(),
               poseOf(trace_, seat, moment_.step.previous()), poseOf(trace_, seat, moment_.step));
    }
  }

private:
  TextStyle style(const QColor& colour, bool bold = false) const {
    return {.colour = colour,
            .size = layout_.textSize,
            .bold = bold,
            .align = Qt::AlignLeft | Qt::AlignVCenter};
  }

  bool hasWon(int seat) const {
    return deal_.size() > 1 && std::holds_alternative<Conclusion>(trace_.at(moment_.step)) &&
           trace_.contest().left().contains(seat);
  }

  bool isBeaten(int seat) const {
    return !deal_.hands[seat].folded && !trace_.leftAfter(moment_.step).contains(seat);
  }

  void paintFrame(int seat) {
    if (hasWon(seat)) {
      const QRectF& frame = layout_.seats[seat].frame;
      const double radius = std::min(canvas_.px(16), frame.height() * 0.12);
      canvas_.outline(frame, faded(theme_.good, eased(moment_.fraction)), radius, canvas_.px(3));
    }
  }

  /// The tick or cross, in a square at the left of the box.
  void paintMark(int seat, const QRectF& box) {
    const double side = layout_.textSize * 0.8;
    const QRectF mark = centredAt({box.left() + side / 2, box.center().y()}, {side, side});
    if (hasWon(seat)) {
      canvas_.tick(mark, theme_.good);
    } else if (isBeaten(seat)) {
      canvas_.cross(mark, theme_.muted);
    }
  }

  void paintWords(int seat) {
    const SeatPlace& place = layout_.seats[seat];
    const double size = layout_.textSize;
    const bool oneLine = place.heading == place.note;
    const QString outcome = trace_.contest().left().size() > 1 ? tr("ties") : tr("wins");
    const bool spelled = hasWon(seat) && !layout_.terse;
    const double markRoom =
        size * 1.3 + (spelled ? canvas_.textWidth(outcome, style(theme_.good, true)) : 0);
    QRectF line = place.heading.adjusted(0, 0, -markRoom, 0);
    double end = line.left();
    if (deal_.size() > 1 || deal_.hands[seat].labelled) {
      TextStyle name = style(hasWon(seat) ? theme_.good : theme_.muted, true);
      name.overflow = Overflow::Elide;
      const double width =
          oneLine ? place.heading.width() * (layout_.terse ? 0.36 : 0.26) : line.width();
      end = canvas_
                .text({line.topLeft(), QSizeF(width, line.height())},
                      QString::fromStdString(deal_.hands[seat].name), name)
                .right();
      line.setLeft(end + size * 0.6);
    }
    const QRectF note = paintNote(seat, oneLine ? line : place.note);
    QRectF rest = place.heading;
    rest.setLeft((oneLine ? note.right() : end) + size * 0.3);
    paintMark(seat, rest);
    if (spelled) {
      canvas_.text(rest.adjusted(size, 0, 0, 0), outcome, style(theme_.good, true));
    }
  }

  QRectF paintNote(int seat, const QRectF& box) {
    const auto noteAt = [&](Step step) { return SeatNotes::at(trace_, seat, step, layout_.terse); };
    const QString note = noteAt(moment_.step);
    const double shown =
        note == noteAt(moment_.step.previous()) ? 1 : during(moment_.fraction, 0.2, 0.8);
    const bool settled = trace_.isNamed(seat, moment_.step) && !isBeaten(seat);
    QColor colour = settled ? theme_.text : theme_.muted;
    if (std::holds_alternative<Opening>(trace_.at(moment_.step)) && !deal_.hands[seat].folded) {
      colour = theme_.nowText;
    }
    return canvas_.text(box, note, style(faded(colour, shown)));
  }

  /// Cards from `firstShared` on are copies from the board, and carry a bar in its colour.
  void paintRow(const SeatPlace& place, const Cards& cards, int firstShared, const HandPose& from,
                const HandPose& to) {
    const bool dealing = moment_.step == Trace::stepOf(Opening::Dealt);
    for (int i = 0; i < cards.size(); ++i) {
      // The top card of the pile leaves first.
      const double delay = dealing ? 0.4 * (cards.size() - 1 - i) / cards.size() : 0;
      const CardPose pose =
          from[i].towards(to[i], during(moment_.fraction, delay, delay + (dealing ? 0.6 : 0.8)));
      if (pose.taken <= 0) {
        continue;
      }
      const double width = layout_.cardWidth();
      QRectF rect = place.firstCard.translated(pose.x * width, -pose.raised * cardLift * width);

      if (i >= firstShared) {
        rect =
            between(layout_.board->firstCard.translated((i - firstShared) * cardPitch * width, 0),
                    rect, pose.taken);
        const QRectF bar(rect.left() + width * 0.2, rect.bottom() + width * 0.075, width * 0.6,
                         std::max(1.5, width * 0.05));
        canvas_.box(bar, faded(theme_.doneText, pose.taken), bar.height() / 2);
      }
      paintPosed(rect, cards[i], pose);
    }
  }

  void paintPosed(const QRectF& rect, Card card, const CardPose& pose) {
    const double corner = rect.width() * cardCorner;
    paintCard(canvas_, rect, look_, card, pose.faceUp);
    if (pose.dimmed > 0 && pose.faceUp >= 1) {
      canvas_.box(inset(rect, -0.5), faded(theme_.stage, pose.dimmed * 0.66), corner);
    }
    if (pose.marked > 0) {
      const double width = std::max(2.0, rect.width() * 0.055);
      canvas_.outline(inset(rect, -width * 0.15), faded(theme_.now, pose.marked), corner, width);
    }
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

void TableScene::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  TablePainter(canvas, area, trace_, deck_, moment).paint();
}

} // namespace katascope
