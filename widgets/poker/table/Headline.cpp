#include "widgets/poker/table/Headline.h"

#include "core/kata/Text.h"
#include "core/poker/Shortfall.h"
#include "core/poker/Wording.h"

namespace katascope {

using namespace poker;

Headline Headline::of(const Trace& trace, int seat, Step step, bool terse) {
  const RankedHand& hand = trace.handAt(seat);
  if (trace.deal().hands[seat].folded) {
    return {.words = step.index > 0 ? tr("Folded") : QString(), .tone = Tone::Beaten};
  }
  if (trace.isNamed(seat, step)) {
    Headline headline = ranked(hand);
    const auto* round = std::get_if<Round>(&trace.at(step));
    const Tone inPlay = round != nullptr && !round->place ? Tone::Compared : Tone::Ranked;
    headline.tone = trace.leftAfter(step).contains(seat) ? inPlay : Tone::Beaten;
    return headline;
  }
  if (const auto* rung = std::get_if<Rung>(&trace.at(step))) {
    return lack(hand, rung->category, trace.aceLow(), terse);
  }
  switch (std::get<Opening>(trace.at(step))) {
  case Opening::ValuesCounted: {
    const int values =
        hand.facts.groups[1] + hand.facts.groups[2] + hand.facts.groups[3] + hand.facts.groups[4];
    return {values == 1 ? tr("1 value") : tr("%1 values").arg(values)};
  }
  case Opening::CountsCounted:
    return {groups(hand)};
  case Opening::FlushTested:
    return {tr("%1 of a suit").arg(hand.suited.size()),
            hand.facts.flush ? tr("a flush") : tr("no flush")};
  case Opening::StraightTested:
    return {tr("%1 in a row").arg(hand.run.size()),
            hand.facts.straight ? tr("a straight") : tr("no straight")};
  default:
    return {};
  }
}

// "Two pair, kings and sevens" and "Pair of fours" both start with their category.
Headline Headline::ranked(const RankedHand& hand) {
  const QString whole = QString::fromStdString(capitalised(descriptionOf(hand.strength)));
  const QString separator =
      hand.strength.category() == Category::Pair ? QStringLiteral(" ") : QStringLiteral(", ");
  return {whole.section(separator, 0, 0), whole.section(separator, 1)};
}

Headline Headline::lack(const RankedHand& hand, Category category, AceLow aceLow, bool terse) {
  const std::vector<Shortfall::Wanted> wanted = shortfallOf(hand, category, aceLow).lacking;
  if (terse) {
    return {wanted.size() == 1 ? tr("1 card short") : tr("%1 cards short").arg(wanted.size())};
  }
  Headline headline{tr("Lacks")};
  for (const auto& [rank, suit] : wanted) {
    const std::string card =
        std::string(rank ? symbolOf(*rank) : "").append(suit ? symbolOf(*suit) : "");
    headline.lacking << (card.empty() ? QStringLiteral("?") : QString::fromStdString(card));
  }
  return headline;
}

QString Headline::groups(const RankedHand& hand) {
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

} // namespace katascope
