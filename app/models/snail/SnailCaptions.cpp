#include "app/models/snail/SnailCaptions.h"

#include "core/kata/Text.h"

namespace katascope {

using namespace snail;

QString SnailCaptions::at(Step step) const {
  const auto move = trace_.at(step);
  if (!move) {
    return opening();
  }
  if (step == trace_.lastStep()) {
    return closing(*move);
  }
  if (move->turn) {
    return turning(*move);
  }
  return std::array{tr("Open ahead: take %1."), tr("Top row: take %1."), tr("Both take %1.")}
      .at(static_cast<std::size_t>(method_))
      .arg(valueOf(move->cell));
}

QString SnailCaptions::nameOf(Heading heading) {
  return std::array{tr("right"), tr("down"), tr("left"), tr("up")}[static_cast<int>(heading)];
}

QString SnailCaptions::opening() const {
  if (trace_.grid().cellCount() == 0) {
    return tr("The grid is empty, so the result is empty.");
  }
  return std::array{tr("Start just outside the corner, heading right."),
                    tr("Take the top row, turn the rest, and repeat."),
                    tr("The walk turns itself. Rotate turns the grid.")}
      .at(static_cast<std::size_t>(method_));
}

QString SnailCaptions::turning(const Move& move) const {
  const QString value = valueOf(move.cell);
  if (method_ == Method::Rotate) {
    return tr("The row is used up: turn the rest, take %1.").arg(value);
  }
  if (method_ == Method::Both) {
    const int moved = trace_.spiral().restAfter(move.leg.number).size.cellCount();
    return tr("The walk heads %1; rotate turns %2 cells. Both take %3.")
        .arg(nameOf(move.leg.heading), QString::fromStdString(grouped(moved)), value);
  }
  return move.turn.value().cause == Turn::Cause::Edge
             ? tr("The edge is ahead: head %1, take %2.").arg(nameOf(move.leg.heading), value)
             : tr("%1 is already seen: head %2, take %3.")
                   .arg(valueOf(move.turn.value().refused), nameOf(move.leg.heading), value);
}

QString SnailCaptions::closing(const Move& move) const {
  if (method_ == Method::Both) {
    const Touched touched = trace_.touchedBy(trace_.lastStep());
    return tr("Both take %1, by one path. Cells touched: %2 against %3.")
        .arg(valueOf(move.cell), QString::fromStdString(grouped(touched.walk)),
             QString::fromStdString(grouped(touched.rotate)));
  }
  return (method_ == Method::Walk ? tr("Take %1. Every cell is seen, so stop.")
                                  : tr("Take %1. No row is left, so stop."))
      .arg(valueOf(move.cell));
}

// A caption has two lines, and a cell may have 200 characters.
QString SnailCaptions::valueOf(Cell cell) const {
  constexpr int longest = 20;
  const std::u32string value = QString::fromStdString(trace_.grid().at(cell)).toStdU32String();
  return QString::fromStdU32String(value.size() > longest ? value.substr(0, longest - 1) + U'…'
                                                          : value);
}

} // namespace katascope
