#include "app/models/poker/PokerQuestions.h"

#include "app/models/poker/PokerCaptions.h"
#include "core/kata/Text.h"
#include "core/poker/Guessing.h"
#include "core/poker/Wording.h"

#include <ranges>

namespace katascope {

using namespace poker;

std::vector<Question> PokerQuestions::in(StepRange range) const {
  constexpr std::size_t mostHandsAsked = 3;
  const Step faceUp = Trace::stepOf(Opening::Dealt);
  const Step step = faceUp.next();
  std::vector<Question> questions;
  for (const int seat : trace_->deal().playing()) {
    if (questions.size() < mostHandsAsked) {
      questions.push_back(categoryOf(seat));
    }
  }
  if (trace_->deal().playing().size() > 1) {
    questions.push_back(winner());
    if (const auto round = trace_->decidingRound()) {
      questions.push_back(decidingCard(*round));
    }
  }
  for (Question& question : questions) {
    question.step = step;
    question.isAnsweredByStep = false;
  }
  return range.contains(faceUp) && range.contains(step) ? questions : std::vector<Question>();
}

QString PokerQuestions::nameOf(int seat) const {
  Seats one;
  one.add(seat);
  return PokerCaptions(*trace_).namesOf(one);
}

Question PokerQuestions::categoryOf(int seat) const {
  const Strength strength = trace_->handAt(seat).strength;
  Blank blank{tr("Category").toStdString()};
  // Strongest first, as on the ladder above them.
  for (const Category category : allCategories | std::views::reverse) {
    blank.choices.push_back({indexOf(category), capitalised(poker::nameOf(category))});
  }
  const auto reasonFor = [strength](const Guess& guess) {
    const Category guessed = allCategories.at(guess[0]);
    QString words = tr("It is %1%2.")
                        .arg(QString::fromUtf8(articleOf(strength.category())),
                             QString::fromStdString(descriptionOf(strength)));
    if (guessed != strength.category()) {
      const Category higher = std::max(guessed, strength.category());
      words += (guessed == higher ? tr(" %1 needs %2.") : tr(" %1 ranks higher, and needs %2."))
                   .arg(QString::fromStdString(capitalised(phraseOf(higher))),
                        QString::fromUtf8(needOf(higher)));
    }
    return words.toStdString();
  };
  return {.kind = static_cast<int>(Asked::Category),
          .subject = seat,
          .prompt = tr("What does %1 have?").arg(nameOf(seat)).toStdString(),
          .blanks = {blank},
          .truth = {indexOf(strength.category())},
          .nameOf = [](const Guess& guess) { return phraseOf(allCategories.at(guess[0])); },
          .reasonFor = reasonFor};
}

Question PokerQuestions::winner() const {
  const Seats winners = trace_->contest().left();
  Blank blank{tr("Winner").toStdString()};
  for (const int seat : trace_->deal().playing()) {
    blank.choices.push_back({seat, nameOf(seat).toStdString()});
  }
  const auto round = trace_->decidingRound();
  // Which card it is, is the next question.
  const QString reason = round && round->place
                             ? tr("%1 wins. The best hands share a category, so a card decides.")
                                   .arg(nameOf(winners.first()))
                             : PokerCaptions(*trace_)(Conclusion{});
  blank.choices.push_back({splitPot, tr("A split pot").toStdString()});
  return {.kind = static_cast<int>(Asked::Winner),
          .prompt = tr("Who wins?").toStdString(),
          .blanks = {blank},
          .truth = {winners.size() == 1 ? winners.first() : splitPot},
          .nameOf =
              [*this](const Guess& guess) {
                return (guess[0] == splitPot ? tr("a split pot") : nameOf(guess[0])).toStdString();
              },
          .reasonFor = [reason](const Guess&) { return reason.toStdString(); }};
}

Question PokerQuestions::decidingCard(const Round& round) const {
  const int seat = round.after.first();
  const RankedHand& hand = trace_->handAt(seat);
  Blank blank{tr("Deciding card").toStdString()};
  for (int value = valueOf(Rank::Ace); value >= valueOf(Rank::Two); --value) {
    if (hand.facts.ofValue[value] > 0) {
      blank.choices.push_back({value, capitalised(poker::nameOf(static_cast<Rank>(value)))});
    }
  }
  blank.choices.push_back({categoryDecides, tr("None: the category").toStdString()});
  return {.kind = static_cast<int>(Asked::DecidingCard),
          .subject = seat,
          .prompt = tr("Which card decides it for %1, if any?").arg(nameOf(seat)).toStdString(),
          .blanks = {blank},
          .truth = {round.place ? hand.strength.valueAt(*round.place) : categoryDecides},
          .nameOf =
              [](const Guess& guess) {
                return guess[0] == categoryDecides ? tr("the category").toStdString()
                                                   : tr("the ").toStdString().append(poker::nameOf(
                                                         static_cast<Rank>(guess[0])));
              },
          .reasonFor = [trace = trace_, round](
                           const Guess&) { return PokerCaptions(*trace)(round).toStdString(); }};
}

} // namespace katascope
