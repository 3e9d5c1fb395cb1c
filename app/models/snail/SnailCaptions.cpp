#include "app/models/snail/SnailCaptions.h"

#include "core/kata/Text.h"

namespace katascope {

using namespace snail;

QString SnailCaptions::at(Step step) const {
  const auto move = trace_.at(step);
  if (!move) {
    return opening();
  }
  QString caption;
  if (method_ == Method::Both) {
    caption = together(*move);
  } else {
    caption = method_ == Method::Walk ? walking(*move) : rotating(*move);
  }
  return step == trace_.lastStep() ? caption + u' ' + closing() : caption;
}

QString SnailCaptions::nameOf(Heading heading) {
  return std::array{tr("right"), tr("down"), tr("left"), tr("up")}[static_cast<int>(heading)];
}

QString SnailCaptions::cellTowards(Heading heading) {
  return std::array{tr("The cell to the right"), tr("The cell below"), tr("The cell to the left"),
                    tr("The cell above")}[static_cast<int>(heading)];
}

QString SnailCaptions::opening() const {
  if (trace_.grid().cellCount() == 0) {
    return tr("The grid is empty, so there is nothing to take and the result is empty.");
  }
  if (method_ == Method::Both) {
    return tr("The walk turns itself at each corner. Rotate turns the grid instead.");
  }
  return method_ == Method::Walk
             ? tr("Start just outside the top left cell, heading right. Nothing is seen yet.")
             : tr("Take the top row, turn the rest a quarter anticlockwise, and repeat.");
}

QString SnailCaptions::walking(const Move& move) const {
  if (move.turn) {
    return tr("%1, so turn to head %2 and take %3.")
        .arg(refusal(*move.turn), nameOf(move.leg.heading), valueOf(move.cell));
  }
  return (move.cell == Cell{} ? tr("%1 is inside the grid and new, so step in and take %2.")
                              : tr("%1 is inside the grid and new, so keep going and take %2."))
      .arg(cellTowards(move.leg.heading), valueOf(move.cell));
}

QString SnailCaptions::rotating(const Move& move) const {
  const QString value = valueOf(move.cell);
  if (move.turn) {
    return tr("The top row is used up, so drop it, turn the rest anticlockwise and take %1.")
        .arg(value);
  }
  if (move.cell == move.leg.first) {
    return tr("The top row comes first, so take its first value, %1.").arg(value);
  }
  return (move.cell == move.leg.last() ? tr("The top row has one value left, so take %1.")
                                       : tr("The top row has more values, so take the next, %1."))
      .arg(value);
}

QString SnailCaptions::together(const Move& move) const {
  if (move.cell == Cell{}) {
    return tr("Both start at the top left, so both take %1.").arg(valueOf(move.cell));
  }
  if (!move.turn) {
    return tr("The way ahead is open and the top row has more, so both take %1.")
        .arg(valueOf(move.cell));
  }
  const int moved = trace_.spiral().restAfter(move.leg.number).size.cellCount();
  return tr("%1, so the walk heads %2 while rotate turns the remaining %3. Both take %4.")
      .arg(refusal(*move.turn), nameOf(move.leg.heading),
           moved == 1 ? tr("cell") : tr("%1 cells").arg(QString::fromStdString(grouped(moved))),
           valueOf(move.cell));
}

QString SnailCaptions::closing() const {
  if (method_ == Method::Both) {
    const Touched touched = trace_.touchedBy(trace_.lastStep());
    return tr("Cells touched: %1 against %2.")
        .arg(QString::fromStdString(grouped(touched.walk)),
             QString::fromStdString(grouped(touched.rotate)));
  }
  return method_ == Method::Walk ? tr("Every cell is seen, so stop.")
                                 : tr("No row is left, so stop.");
}

QString SnailCaptions::refusal(const Turn& turn) const {
  return turn.cause == Turn::Cause::Edge
             ? tr("%1 is outside the grid").arg(cellTowards(turn.from))
             : tr("%1, %2, is already seen").arg(cellTowards(turn.from), valueOf(turn.refused));
}

// A caption has two lines, and a cell may have 200 characters.
QString SnailCaptions::valueOf(Cell cell) const {
  constexpr int longest = 20;
  const std::u32string value = QString::fromStdString(trace_.grid().at(cell)).toStdU32String();
  return QString::fromStdU32String(value.size() > longest ? value.substr(0, longest - 1) + U'…'
                                                          : value);
}

} // namespace katascope
