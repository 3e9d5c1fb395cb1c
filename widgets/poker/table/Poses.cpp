#include "widgets/poker/table/Poses.h"

#include "core/poker/Shortfall.h"

#include <QCoreApplication>

#include <algorithm>

namespace katascope {
namespace {

using namespace poker;

HandPose dealtPose(int count) {
  HandPose pose;
  for (int slot = 0; slot < count; ++slot) {
    pose.cards.push_back({slot});
  }
  return pose;
}

class Poser {
  Q_DECLARE_TR_FUNCTIONS(Poses)

public:
  Poser(const Trace& trace, int seat)
      : trace_(trace), seat_(seat), hand_(trace.handAt(seat)),
        pose_(dealtPose(hand_.cards.size())) {}

  HandPose at(Step step) {
    if (trace_.deal().hands[seat_].folded) {
      for (CardPose& card : pose_.cards) {
        card.dimmed = step.index > 0;
      }
    } else if (trace_.isNamed(seat_, step)) {
      showBestFive();
      compete(step);
    } else if (step > Trace::stepOf(Opening::Dealt)) {
      showGroups(step == Trace::stepOf(Opening::ValuesCounted));
      mark(examinedAt(step));
    }
    return pose_;
  }

private:
  CardPose& of(Card card) {
    return pose_.cards[std::ranges::find(hand_.cards, card) - hand_.cards.begin()];
  }

  void mark(CardSpan cards) {
    for (const Card card : cards) {
      of(card).marked = true;
    }
  }

  static QString nameOfGroup(int size) {
    return std::array{tr("high"), tr("pair"), tr("three"), tr("four")}.at(size - 1);
  }

  void showGroups(bool byValue) {
    for (int slot = 0; slot < hand_.grouped.size(); ++slot) {
      const Card card = hand_.grouped[slot];
      const int size = hand_.facts.ofValue[card.value()];
      of(card).slot = slot;
      if (size > 1 && (slot == 0 || hand_.grouped[slot - 1].rank != card.rank)) {
        const QString counted =
            QStringLiteral("%1 %2").arg(size).arg(QString::fromUtf8(pluralOf(card.rank)));
        pose_.groups.push_back({slot, size, byValue ? counted : nameOfGroup(size)});
      }
    }
  }

  // A test that fails only rings cards where they lie.
  Cards examinedAt(Step step) const {
    if (const auto* rung = std::get_if<Rung>(&trace_.at(step))) {
      return shortfallOf(hand_, rung->category, trace_.aceLow()).nearest;
    }
    if (step == Trace::stepOf(Opening::CountsCounted)) {
      return Cards(CardSpan(hand_.grouped).first(hand_.cards.size() - hand_.facts.groups[1]));
    }
    if (step == Trace::stepOf(Opening::FlushTested)) {
      return hand_.suited;
    }
    return step == Trace::stepOf(Opening::StraightTested) ? hand_.run : Cards();
  }

  void addGroup(int count, const QString& name) {
    const int first =
        pose_.groups.empty() ? 0 : pose_.groups.back().first + pose_.groups.back().count;
    if (count > 0) {
      pose_.groups.push_back({first, count, name});
    }
  }

  void showBestFive() {
    int slot = 0;
    for (const Card card : hand_.best) {
      of(card).slot = slot++;
    }
    for (const Card card : hand_.grouped) {
      if (!hand_.best.contains(card)) {
        of(card) = {.slot = slot++, .dimmed = true};
      }
    }
    const Category category = hand_.strength.category();
    const int counting = cardsThatCount(category);
    if (category == Category::TwoPair || category == Category::FullHouse) {
      addGroup(counting - 2, nameOfGroup(counting - 2));
      addGroup(2, nameOfGroup(2));
    } else if (counting < Strength::places) {
      addGroup(counting, nameOfGroup(counting));
    } else if (category == Category::StraightFlush) {
      addGroup(counting, tr("one suit, in a row"));
    } else {
      addGroup(counting, category == Category::Flush ? tr("one suit") : tr("in a row"));
    }
    const int kickers = hand_.best.size() - counting;
    addGroup(kickers, kickers == 1 ? tr("kicker") : tr("kickers"));
    addGroup(hand_.cards.size() - hand_.best.size(), tr("spare"));
  }

  void compete(Step step) {
    const Fact& fact = trace_.at(step);
    std::optional<Round> round =
        std::holds_alternative<Conclusion>(fact) ? trace_.decidingRound() : std::nullopt;
    if (const auto* current = std::get_if<Round>(&fact)) {
      round = *current;
    }
    const Category category = hand_.strength.category();
    const bool winsByCategory = std::holds_alternative<Conclusion>(fact) && round &&
                                !round->place && round->after.contains(seat_);
    if (step == trace_.stepOf(category) || winsByCategory) {
      mark(CardSpan(hand_.best).first(cardsThatCount(category)));
    } else if (round && round->place && round->before.contains(seat_)) {
      markDeciding(*round->place);
    }
    if (!trace_.leftAfter(step).contains(seat_)) {
      // At a full table, the beaten cards would outnumber the one that wins.
      const bool recedes = std::holds_alternative<Conclusion>(fact) && trace_.deal().size() > 2;
      for (CardPose& card : pose_.cards) {
        card.marked = card.marked && !recedes;
        card.dimmed = !card.marked;
      }
    }
  }

  void markDeciding(int place) {
    for (const Card card : hand_.best) {
      of(card).marked = card.value() == hand_.strength.valueAt(place);
    }
    for (CardGroup& group : pose_.groups) {
      group.decides = place >= group.first && place < group.first + group.count;
    }
  }

  const Trace& trace_;
  int seat_;
  const RankedHand& hand_;
  HandPose pose_;
};

} // namespace

std::vector<int> HandPose::order() const {
  std::vector<int> places(cards.size());
  std::ranges::transform(cards, places.begin(), &CardPose::slot);
  return places;
}

double HandPose::gapsBefore(int slot) const {
  return groupGap * static_cast<double>(std::ranges::count_if(groups, [&](const CardGroup& group) {
           return group.first + group.count <= slot;
         }));
}

HandPose poseOf(const Trace& trace, int seat, Step step) {
  return Poser(trace, seat).at(step);
}

HandPose boardPoseOf(const Trace& trace, Step step) {
  const Cards& board = trace.deal().board;
  HandPose pose = dealtPose(board.size());
  for (int i = 0; i < board.size(); ++i) {
    pose.cards[i].dimmed = std::holds_alternative<Conclusion>(trace.at(step));
    for (const int seat : trace.contest().left()) {
      pose.cards[i].dimmed = pose.cards[i].dimmed && !trace.handAt(seat).best.contains(board[i]);
    }
  }
  return pose;
}

} // namespace katascope
