#include "app/models/poker/PokerCaptions.h"

#include "core/kata/Text.h"
#include "core/poker/Wording.h"

#include <QStringList>

namespace katascope {
namespace {

using namespace poker;

QString qt(std::string_view text) {
  return QString::fromUtf8(text);
}

} // namespace

template <typename Five>
QString PokerCaptions::whoHasFive(Five Facts::*fact) const {
  Seats having;
  for (const int seat : deal_.playing()) {
    if (trace_.handAt(seat).facts.*fact) {
      having.add(seat);
    }
  }
  return having.empty() ? tr("No") : tr("Yes: %1").arg(haveIt(having, tr("that")));
}

QString PokerCaptions::operator()(Opening opening) const {
  switch (opening) {
  case Opening::FaceDown:
    return faceDown();
  case Opening::Dealt:
    return dealt();
  case Opening::ValuesCounted:
    return tr("Count by value: %1.")
        .arg(forEveryHand(matchesIn).value_or(tr("equal cards come together")));
  case Opening::CountsCounted:
    return forEveryHand(groupsIn) ? tr("That makes %1.").arg(forEveryHand(groupsIn).value())
                                  : tr("Only the groups' sizes matter.");
  case Opening::FlushTested:
    return tr("Five of a suit? %1.").arg(whoHasFive(&Facts::flush));
  case Opening::StraightTested:
    break;
  }
  return straightTested();
}

QString PokerCaptions::faceDown() const {
  const QString hands = deal_.size() == 1 ? tr("One hand") : tr("%1 hands").arg(deal_.size());
  return (deal_.board.empty() ? tr("%1, face down.") : tr("%1 and a board, face down.")).arg(hands);
}

QString PokerCaptions::dealt() const {
  if (const int folded = deal_.size() - deal_.playing().size(); folded > 0) {
    return tr("Turn the cards over. %1 of %2 have folded.").arg(folded).arg(deal_.size());
  }
  if (!deal_.board.empty()) {
    return tr("Turn the cards over. Each hand gets the board.");
  }
  return trace_.handAt(0).cards.size() > Strength::places
             ? tr("Turn the cards over. The best five will count.")
             : tr("Turn the cards over.");
}

QString PokerCaptions::straightTested() const {
  QString remark;
  for (const int seat : deal_.playing()) {
    const RankedHand& hand = trace_.handAt(seat);
    if (examine(hand.cards, AceLow::Yes).straight == Rank::Five) {
      remark = hand.facts.straight ? tr(" The ace counts low.") : tr(" The ace may not count low.");
    }
  }
  return tr("Five in a row? %1.%2").arg(whoHasFive(&Facts::straight), remark);
}

QString PokerCaptions::operator()(const Rung& rung) const {
  if (rung.category == Category::HighCard) {
    return tr("Nothing above fits, so %1.").arg(haveIt(rung.fitting, tr("a high card")));
  }
  return rung.fitting.empty() ? tr("No %1.").arg(qt(nameOf(rung.category)))
                              : tr("%1: %2.").arg(qt(capitalised(nameOf(rung.category))),
                                                  haveIt(rung.fitting, tr("that")));
}

QString PokerCaptions::categoriesCompared(const Round& round) const {
  const QString best = qt(phraseOf(trace_.contest().category()));
  if (round.beaten().empty()) {
    return tr("Same category, so compare the cards.");
  }
  const QString beaten = qt(phraseOf(runnerUp(trace_.contest(), round).category()));
  return (round.after.size() == 1 ? tr("%1 beats %2, which decides for %3.")
                                  : tr("%1 beats %2, so %3 stay in."))
      .arg(qt(capitalised(best.toStdString())), beaten, namesOf(round.after));
}

QString PokerCaptions::operator()(const Round& round) const {
  if (!round.place) {
    return categoriesCompared(round);
  }
  const Strength best = trace_.contest().strengthAt(round.after.first());
  const int place = *round.place;
  const QString part = qt(capitalised(partAt(best.category(), place).toStdString()));
  if (round.beaten().empty()) {
    const bool last = trace_.contest().rounds().back().place == place;
    return (last ? tr("%1: %2 equals %2, and nothing is left.") : tr("%1: %2 equals %2."))
        .arg(part, qt(nameOf(best.rankAt(place).value())));
  }
  const auto low = runnerUp(trace_.contest(), round).rankAt(place);
  return (round.after.size() == 1 ? tr("%1: %2 beats %3, for %4.")
                                  : tr("%1: %2 beats %3, so %4 stay in."))
      .arg(part, qt(nameOf(best.rankAt(place).value())),
           low ? qt(nameOf(*low)) : tr("a missing card"), namesOf(round.after));
}

QString PokerCaptions::operator()(Conclusion /*conclusion*/) const {
  const Seats winners = trace_.contest().left();
  if (winners.empty()) {
    return tr("Every hand has folded, so nobody wins.");
  }
  if (deal_.size() == 1) {
    return loneConclusion();
  }
  const Strength strength = trace_.contest().strengthAt(winners.first());
  const QString hand = qt(articleOf(strength.category())) + qt(descriptionOf(strength));
  if (winners.size() > 1) {
    return tr("A split pot: %1. Suits never decide.").arg(haveIt(winners, hand));
  }
  return tr("%1 wins with %2.").arg(namesOf(winners), hand);
}

QString PokerCaptions::loneConclusion() const {
  const RankedHand& hand = trace_.handAt(0);
  const QString name = qt(capitalised(descriptionOf(hand.strength)));
  if (hand.cards.size() > hand.best.size()) {
    return tr("%1. Only the best five count.").arg(name);
  }
  return (hand.best.size() > cardsThatCount(hand.strength.category())
              ? tr("%1. A kicker only breaks ties.")
              : tr("%1. Every card counts."))
      .arg(name);
}

std::optional<QString> PokerCaptions::forEveryHand(const HandWords& words) const {
  QStringList found;
  for (const int seat : deal_.playing()) {
    found << words(trace_.handAt(seat));
  }
  return found.count(found.front()) == found.size() ? std::optional(found.front()) : std::nullopt;
}

QString PokerCaptions::haveIt(Seats seats, const QString& thing) const {
  return (seats.size() == 1 ? tr("%1 has %2") : tr("%1 have %2")).arg(namesOf(seats), thing);
}

QString PokerCaptions::namesOf(Seats seats) const {
  if (deal_.size() == 1) {
    return tr("this hand");
  }
  if (seats.size() > 3) {
    return tr("%1 hands").arg(seats.size());
  }
  QStringList names;
  for (const int seat : seats) {
    // Long names often differ only at their ends.
    const std::size_t half = seats.size() == 1 ? 16 : 10;
    std::u32string name = qt(deal_.hands[seat].name).toStdU32String();
    if (name.size() > 2 * half) {
      name.replace(half, name.size() - 2 * half + 1, 1, U'…');
    }
    names << QString::fromStdU32String(name);
  }
  const QString last = names.takeLast();
  return names.isEmpty() ? last : tr("%1 and %2").arg(names.join(QStringLiteral(", ")), last);
}

QString PokerCaptions::matchesIn(const RankedHand& hand) {
  QStringList groups;
  for (int i = 0; i < hand.grouped.size(); i += hand.facts.ofValue[hand.grouped[i].value()]) {
    if (const int count = hand.facts.ofValue[hand.grouped[i].value()]; count > 1) {
      groups << tr("%1 %2").arg(inWords(count), qt(pluralOf(hand.grouped[i].rank)));
    }
  }
  return groups.isEmpty() ? tr("no two alike") : groups.join(tr(" and "));
}

QString PokerCaptions::groupsIn(const RankedHand& hand) {
  QStringList groups;
  for (int size = suitCount; size > 1; --size) {
    if (const int count = hand.facts.groups[size]; count > 0) {
      groups << (count == 1 ? tr("%1 group of %2") : tr("%1 groups of %2"))
                    .arg(inWords(count), inWords(size));
    }
  }
  return groups.isEmpty() ? tr("only single cards") : groups.join(tr(" and "));
}

QString PokerCaptions::partAt(Category category, int place) {
  using enum Category;
  if (category == HighCard || category == Flush || tieBreaks(category).size() == 1) {
    return std::array{tr("the top cards"), tr("the second cards"), tr("the third cards"),
                      tr("the fourth cards"), tr("the fifth cards")}[place];
  }
  if (place >= cardsThatCount(category)) {
    return place == cardsThatCount(category) ? tr("the kickers") : tr("the next kickers");
  }
  if (category == TwoPair) {
    return place == 0 ? tr("the higher pairs") : tr("the lower pairs");
  }
  if (category == Pair || place > 0) {
    return tr("the pairs");
  }
  return category == FourOfAKind ? tr("the groups of four") : tr("the groups of three");
}

QString PokerCaptions::inWords(int number) {
  return std::array{tr("one"),  tr("two"), tr("three"), tr("four"),
                    tr("five"), tr("six"), tr("seven")}
      .at(number - 1);
}

} // namespace katascope
