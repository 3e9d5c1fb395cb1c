#include "app/models/poker/Captions.h"

#include "core/poker/Ranker.h"
#include "core/poker/Wording.h"

#include <QStringList>

namespace katascope {
namespace {

using namespace poker;

QString qt(std::string_view text) {
  return QString::fromUtf8(text);
}

bool hasMatch(const RankedHand& hand) {
  return hand.facts.groups[1] < hand.cards.size();
}

} // namespace

QString PokerCaptions::operator()(Opening opening) const {
  switch (opening) {
  case Opening::FaceDown:
    return faceDown();
  case Opening::Dealt:
    return dealt();
  case Opening::ValuesCounted:
    return tr("Count by value, so that equal cards come together. %1")
        .arg(whoHas(matchesIn, hasMatch, tr("cards that match")));
  case Opening::CountsCounted:
    return tr("Count the counts, since only the groups' sizes set the category. %1")
        .arg(whoHas(
            groupsIn,
            [](const RankedHand& hand) {
              return hand.facts.groups[3] + hand.facts.groups[4] > 0 || hand.facts.groups[2] > 1;
            },
            tr("more than one pair")));
  case Opening::FlushTested:
    return tr("A flush needs five cards of one suit. %1")
        .arg(whoHas(
            [](const RankedHand& hand) {
              const QString count = inWords(hand.suited.size());
              return hand.facts.flush ? tr("%1 %2").arg(count, qt(nameOf(*hand.facts.flush)))
                                      : tr("only %1").arg(count);
            },
            [](const RankedHand& hand) { return hand.facts.flush.has_value(); }, tr("five")));
  case Opening::StraightTested:
    break;
  }
  return straightTested();
}

QString PokerCaptions::faceDown() const {
  if (deal_.size() == 1) {
    return tr("One hand, face down. It will fall into one of nine categories.");
  }
  return (deal_.board.empty()
              ? tr("%1 hands, face down. Each is ranked alone, and then they meet in a showdown.")
              : tr("%1 hands and a board, face down. Each hand is ranked alone, and then they meet "
                   "in a showdown."))
      .arg(deal_.size());
}

QString PokerCaptions::dealt() const {
  if (const int folded = deal_.size() - deal_.playing().size(); folded > 0) {
    return tr("Turn the cards over. A player with fewer than seven has folded, which leaves %1 of "
              "%2.")
        .arg(deal_.size() - folded)
        .arg(deal_.size());
  }
  if (!deal_.board.empty()) {
    return tr(
        "Turn the cards over. The board is shared, so each hand counts those cards as its own.");
  }
  return trace_.handAt(0).cards.size() > Strength::places
             ? tr("Turn the cards over. Only the best five of a hand will count.")
             : tr("Turn the cards over. Only their values and suits matter, not their order.");
}

QString PokerCaptions::straightTested() const {
  const auto words = [](const RankedHand& hand) {
    if (!hand.facts.straight) {
      const bool withLowAce = examine(hand.cards, AceLow::Yes).straight.has_value();
      return (withLowAce ? tr("only %1, as the ace may not count low") : tr("only %1"))
          .arg(inWords(hand.run.size()));
    }
    const Rank top = *hand.facts.straight;
    return top == Rank::Five ? tr("ace to five, the ace counting low")
                             : tr("%1 to %2").arg(qt(nameOf(hand.run[4].rank)), qt(nameOf(top)));
  };
  return tr("A straight needs five values in a row. %1")
      .arg(whoHas(
          words, [](const RankedHand& hand) { return hand.facts.straight.has_value(); },
          tr("five")));
}

QString PokerCaptions::operator()(const Rung& rung) const {
  if (rung.category == Category::HighCard) {
    return tr("Nothing above fits, so %1.").arg(haveIt(rung.fitting, tr("only a high card")));
  }
  const QString need =
      tr("%1 needs %2.").arg(qt(capitalised(phraseOf(rung.category))), needOf(rung.category));
  if (!rung.fitting.empty()) {
    const QString found =
        deal_.size() == 1 ? tr("This hand has that") : haveIt(rung.fitting, tr("that"));
    return (rung.fitting == rung.asked ? tr("%1 %2, so the search stops here.")
                                       : tr("%1 %2, and the search goes on for the rest."))
        .arg(need, found);
  }
  if (rung.asked.size() == 1) {
    return tr("%1 It is not in %2, so cross it out.")
        .arg(need,
             deal_.size() == 1 ? tr("this hand") : tr("the cards of %1").arg(namesOf(rung.asked)));
  }
  return (rung.asked == deal_.playing()
              ? tr("%1 No hand has that, so cross it out.")
              : tr("%1 None of the other hands has that, so cross it out."))
      .arg(need);
}

QString PokerCaptions::categoriesCompared(const Round& round) const {
  const QString best = qt(phraseOf(trace_.contest().category()));
  if (round.beaten().empty()) {
    return tr("Showdown: %1, so the category does not decide. Compare the cards.")
        .arg(haveIt(round.after, best));
  }
  const QString beaten = qt(phraseOf(runnerUp(trace_.contest(), round).category()));
  return (round.after.size() == 1
              ? tr("Showdown: %1 beats %2, so the category decides for %3.")
              : tr("Showdown: %1 beats %2, so only %3 stay in. Compare their cards."))
      .arg(best, beaten, namesOf(round.after));
}

QString PokerCaptions::operator()(const Round& round) const {
  if (!round.place) {
    return categoriesCompared(round);
  }
  const Strength best = trace_.contest().strengthAt(round.after.first());
  const int place = *round.place;
  const QString part = partAt(best.category(), place);
  if (round.beaten().empty()) {
    const bool last = trace_.contest().rounds().back().place == place;
    return (last ? tr("Compare %1: %2 against %2. They are equal, and nothing is left to compare.")
                 : tr("Compare %1: %2 against %2. They are equal, so go on."))
        .arg(part, qt(nameOf(*best.rankAt(place))));
  }
  const auto low = runnerUp(trace_.contest(), round).rankAt(place);
  return (round.after.size() == 1 ? tr("Compare %1: %2 beats %3, so this decides for %4.")
                                  : tr("Compare %1: %2 beats %3, so only %4 stay in."))
      .arg(part, qt(nameOf(*best.rankAt(place))), low ? qt(nameOf(*low)) : tr("a missing card"),
           namesOf(round.after));
}

QString PokerCaptions::operator()(Conclusion /*verdict*/) const {
  const Seats winners = trace_.contest().left();
  if (winners.empty()) {
    return tr("Every hand has folded, so nobody wins.");
  }
  if (deal_.size() == 1) {
    return loneVerdict();
  }
  const Strength strength = trace_.contest().strengthAt(winners.first());
  const QString hand = qt(articleOf(strength.category())) + qt(descriptionOf(strength));
  if (winners.size() > 1) {
    return tr("The pot is split: %1, and suits never break a tie.").arg(haveIt(winners, hand));
  }
  std::string reason;
  appendReason(reason, trace_.contest());
  return tr("%1 wins with %2. %3.").arg(namesOf(winners), hand, qt(capitalised(reason)));
}

QString PokerCaptions::loneVerdict() const {
  const RankedHand& hand = trace_.handAt(0);
  const int kickers = hand.best.size() - cardsThatCount(hand.strength.category());
  QStringList sentences{qt(capitalised(descriptionOf(hand.strength))) + u'.'};
  if (kickers > 0) {
    sentences << tr("The raised cards make it, and a kicker only breaks ties.");
  }
  if (hand.cards.size() > hand.best.size()) {
    sentences << tr("Cards beyond the best five do not count.");
  }
  return sentences.size() > 1 ? sentences.join(u' ')
                              : tr("%1 Every card counts.").arg(sentences.front());
}

QString PokerCaptions::whoHas(const HandWords& words, const HandTest& test,
                              const QString& thing) const {
  QStringList found;
  QStringList clauses;
  Seats passing;
  for (const int seat : deal_.playing()) {
    Seats one;
    one.add(seat);
    found << words(trace_.handAt(seat));
    clauses << haveIt(one, found.back());
    if (test(trace_.handAt(seat))) {
      passing.add(seat);
    }
  }
  if (deal_.size() == 1) {
    return tr("This hand has %1.").arg(found.front());
  }
  if (found.count(found.front()) == found.size()) {
    return tr("Each hand has %1.").arg(found.front());
  }
  if (clauses.size() <= 2) {
    return clauses.join(QStringLiteral("; ")) + u'.';
  }
  return passing.empty() ? tr("No hand has %1.").arg(thing) : haveIt(passing, thing) + u'.';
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
    constexpr qsizetype longest = 20;
    const std::u32string name = qt(deal_.hands[seat].name).toStdU32String();
    names << QString::fromStdU32String(name.size() > longest ? name.substr(0, longest - 1) + U'…'
                                                             : name);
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

QString PokerCaptions::needOf(Category category) {
  const std::array needs{QString(),
                         tr("two cards of one value"),
                         tr("two groups of two"),
                         tr("three cards of one value"),
                         tr("five values in a row"),
                         tr("five cards of one suit"),
                         tr("three of one value and two of another"),
                         tr("four cards of one value"),
                         tr("five in a row, all of one suit")};
  return needs[indexOf(category)];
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
