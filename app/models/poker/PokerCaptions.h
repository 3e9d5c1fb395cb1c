#pragma once

#include "core/poker/Trace.h"

#include <QCoreApplication>

#include <functional>

namespace katascope {

/// Says why each step of a poker trace happens.
class PokerCaptions {
  Q_DECLARE_TR_FUNCTIONS(PokerCaptions)

public:
  explicit PokerCaptions(const poker::Trace& trace) : trace_(trace), deal_(trace.deal()) {}

  QString operator()(poker::Opening opening) const;
  QString operator()(const poker::Rung& rung) const;
  QString operator()(const poker::Round& round) const;
  QString operator()(poker::Conclusion conclusion) const;

  QString namesOf(poker::Seats seats) const;

private:
  using HandWords = std::function<QString(const poker::RankedHand&)>;

  QString faceDown() const;
  QString dealt() const;
  QString straightTested() const;
  QString categoriesCompared(const poker::Round& round) const;
  QString loneConclusion() const;

  /// The words, if they are the same for every hand.
  std::optional<QString> forEveryHand(const HandWords& words) const;
  /// Who has five of a suit or in a row, by this fact of a hand.
  template <typename Five>
  QString whoHasFive(Five poker::Facts::*fact) const;
  /// "Black has" or "Ann and Bob have", and then the thing.
  QString haveIt(poker::Seats seats, const QString& thing) const;

  static QString matchesIn(const poker::RankedHand& hand);
  static QString groupsIn(const poker::RankedHand& hand);
  static QString partAt(poker::Category category, int place);
  static QString inWords(int number);

  const poker::Trace& trace_;
  const poker::Deal& deal_;
};

} // namespace katascope
