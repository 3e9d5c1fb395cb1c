#include "widgets/poker/SeatNotes.h"

#include "core/poker/Wording.h"

#include <QStringList>

namespace katascope {

using namespace poker;

QString SeatNotes::at(const Trace& trace, int seat, Step step, bool terse) {
  const RankedHand& hand = trace.handAt(seat);
  if (step <= Trace::stepOf(Opening::Dealt) || trace.deal().hands[seat].folded) {
    return step.index > 0 && trace.deal().hands[seat].folded ? tr("Folded") : QString();
  }
  if (trace.isNamed(seat, step)) {
    return QString::fromStdString(terse ? capitalised(nameOf(hand.strength.category()))
                                        : capitalised(descriptionOf(hand.strength)));
  }
  if (step == Trace::stepOf(Opening::ValuesCounted)) {
    return terse ? QString() : values(hand);
  }
  if (step == Trace::stepOf(Opening::FlushTested)) {
    return flush(hand, terse);
  }
  return step == Trace::stepOf(Opening::StraightTested) ? straight(hand, terse) : groups(hand);
}

QString SeatNotes::values(const RankedHand& hand) {
  QStringList parts;
  for (int i = 0; i < hand.grouped.size(); i += hand.facts.ofValue[hand.grouped[i].value()]) {
    const Card card = hand.grouped[i];
    const int count = hand.facts.ofValue[card.value()];
    const QString symbol = QString::fromUtf8(symbolOf(card.rank));
    parts << (count > 1 ? QStringLiteral("%1×%2").arg(symbol).arg(count) : symbol);
  }
  return parts.join(QStringLiteral("  "));
}

QString SeatNotes::groups(const RankedHand& hand) {
  const auto& groups = hand.facts.groups;
  QStringList parts;
  if (groups[4] > 0) {
    parts << tr("4 alike");
  }
  if (groups[3] > 0) {
    parts << (groups[3] == 1 ? tr("3 alike") : tr("3 alike, twice"));
  }
  if (groups[2] > 0) {
    parts << (groups[2] == 1 ? tr("1 pair") : tr("%1 pairs").arg(groups[2]));
  }
  return parts.isEmpty() ? tr("No two alike") : parts.join(QStringLiteral(", "));
}

QString SeatNotes::flush(const RankedHand& hand, bool terse) {
  QString count = tr("%1 of a suit").arg(hand.suited.size());
  if (terse) {
    return count;
  }
  return (hand.facts.flush ? tr("%1: a flush") : tr("%1: no flush")).arg(count);
}

QString SeatNotes::straight(const RankedHand& hand, bool terse) {
  QString count = tr("%1 in a row").arg(hand.run.size());
  if (terse) {
    return count;
  }
  return (hand.facts.straight ? tr("%1: a straight") : tr("%1: no straight")).arg(count);
}

} // namespace katascope
