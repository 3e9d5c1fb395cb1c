#pragma once

#include "core/poker/Trace.h"

#include <QCoreApplication>

namespace katascope {

/// The few words beside a hand: what is known of it so far.
class SeatNotes {
  Q_DECLARE_TR_FUNCTIONS(SeatNotes)

public:
  static QString at(const poker::Trace& trace, int seat, Step step, bool terse);

private:
  static QString values(const poker::RankedHand& hand);
  static QString groups(const poker::RankedHand& hand);
  static QString flush(const poker::RankedHand& hand, bool terse);
  static QString straight(const poker::RankedHand& hand, bool terse);
};

} // namespace katascope
