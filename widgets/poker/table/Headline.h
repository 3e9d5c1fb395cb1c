#pragma once

#include "core/poker/Trace.h"

#include <QCoreApplication>

namespace katascope {

/// The line above a hand: what is known of it so far.
struct Headline {
  Q_DECLARE_TR_FUNCTIONS(Headline)

public:
  enum class Tone { Finding, Ranked, Compared, Beaten };

  QString words{};
  /// Left out where there is no room.
  QString detail{};
  /// The cards that a failed rung would need, such as "K" or "9♠".
  QStringList lacking{};
  Tone tone = Tone::Finding;

  static Headline of(const poker::Trace& trace, int seat, Step step, bool terse);
  bool operator==(const Headline&) const = default;

private:
  static Headline ranked(const poker::RankedHand& hand);
  static Headline lack(const poker::RankedHand& hand, poker::Category category,
                       poker::AceLow aceLow, bool terse);
  static QString groups(const poker::RankedHand& hand);
};

} // namespace katascope
