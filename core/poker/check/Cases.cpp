#include "core/poker/check/Cases.h"

#include "core/poker/RandomDeal.h"
#include "core/poker/check/Classes.h"

#include <algorithm>

namespace katascope::poker {
namespace {

constexpr std::array groupTitles{"High cards",      "Pairs",          "Two pairs",
                                 "Three of a kind", "Straights",      "Flushes",
                                 "Full houses",     "Four of a kind", "Straight flushes"};

/// Aces low, high, and where they would wrap round.
constexpr std::array aceHands{"A5432",  "AKQJT",  "AK432",  "AKQ32",  "AKQJ2", "A6432",
                              "A5432s", "AKQJTs", "AK432s", "AKQ32s", "AKQJ2s"};

/// Their ends are four apart, or four of their ranks are in a row.
constexpr std::array almostStraights{"66432", "44652", "22653", "66224", "55532", "66622", "22226",
                                     "86543", "87653", "55432", "AA432", "AAKQJ", "KQJT8"};

class CaseBuilder {
public:
  explicit CaseBuilder(std::uint64_t seed) : dealer_(seed) {}

  std::vector<HandsGroup> winners(AceLow aceLow) {
    begin("Across categories");
    for (const Category high : allCategories) {
      for (const Category low : std::span(allCategories).first(indexOf(high))) {
        add({weakestOf(high), strongestOf(low)});
        addDrawn(high, low);
        addDrawn(high, low);
      }
    }
    for (const Category category : allCategories) {
      begin(groupTitles.at(indexOf(category)));
      addTieBreaks(category);
    }
    begin("Ties");
    for (const Category category : allCategories) {
      addTies(category);
    }
    begin("Aces");
    addAgainst(aceHands, {"A6432", "22543", "KKK32", "65432", "KQJT9", "KQ987s", "65432s"});
    addTieInEverySuit(Pattern::of("A5432"));
    addTieInEverySuit(Pattern::of("A5432s"));
    add({Pattern::of("A5432"), Pattern::of("AKQJT")});
    add({Pattern::of("A5432s"), Pattern::of("99998")});
    begin("Near misses");
    addAgainst(almostStraights, {"99987", "T9875s"});
    addAlmostFlushes({Pattern::of("J9642s"), Pattern::of("33875")});
    addRandom(2);
    begin("Every class");
    for (const auto& [weaker, stronger] : neighbouringClasses(aceLow)) {
      addOnce({weaker, stronger});
    }
    return std::move(groups_);
  }

  std::vector<HandsGroup> categories() {
    for (const Category category : allCategories) {
      begin(groupTitles.at(indexOf(category)));
      add({weakestOf(category)});
      add({strongestOf(category)});
      for (const Pattern& rung : ladderOf(category)) {
        add({rung});
      }
      for (int i = 0; i < 10; ++i) {
        add({dealer_.draw(category)});
      }
    }
    begin("Aces");
    for (const char* text : aceHands) {
      add({Pattern::of(text)});
    }
    begin("Near misses");
    for (const char* text : almostStraights) {
      add({Pattern::of(text)});
    }
    addAlmostFlushes({Pattern::of("J9642s")});
    addAlmostFlushes({Pattern::of("98765s")});
    addRandom(1);
    begin("Every class");
    for (const Pattern& pattern : allClasses(AceLow::Yes)) {
      addOnce({pattern});
    }
    return std::move(groups_);
  }

private:
  void begin(const char* title) { groups_.push_back({title}); }

  Hands shuffled(Hands hands) {
    for (FiveCards& hand : hands) {
      dealer_.random().shuffle(hand);
    }
    return hands;
  }

  void addOnce(std::vector<Pattern> patterns) {
    dealer_.random().shuffle(patterns);
    groups_.back().cases.push_back(shuffled(dealer_.deal(patterns).value()));
  }

  void addInEveryOrder(const Hands& hands) {
    std::vector<Hands>& cases = groups_.back().cases;
    for (const Hands& order : {sortedByRank(hands), shuffled(hands)}) {
      cases.push_back(order);
      if (order.size() == 2) {
        cases.push_back({order[1], order[0]});
      }
    }
  }

  /// Does nothing, and says so, if one deck cannot give these hands.
  bool add(const std::vector<Pattern>& patterns) {
    const std::optional<Hands> hands = dealer_.deal(patterns);
    if (hands) {
      addInEveryOrder(*hands);
    }
    return hands.has_value();
  }

  void addDrawn(Category black, Category white) {
    while (!add({dealer_.draw(black), dealer_.draw(white)})) {
    }
  }

  /// A hand for each rank that can lead the category, from the lowest.
  std::vector<Pattern> ladderOf(Category category) {
    std::vector<Pattern> rungs;
    for (int lead = weakestOf(category).values[0]; lead <= valueOf(Rank::Ace); ++lead) {
      Pattern rung;
      do {
        rung = dealer_.draw(category);
      } while (rung.values[0] != lead);
      rungs.push_back(rung);
    }
    return rungs;
  }

  /// In a misleading deal, every later place favours the loser.
  void addDecidedAt(Category category, int place, bool misleading) {
    const auto fits = [&](const Pattern& winner, const Pattern& loser) {
      return std::ranges::all_of(tieBreaks(category), [&](int at) {
        const int lead = winner.values[at] - loser.values[at];
        if (at > place) {
          return !misleading || lead < 0;
        }
        return at < place ? lead == 0 : lead > 0;
      });
    };
    while (true) {
      const Pattern winner = dealer_.draw(category);
      const Pattern loser = dealer_.drawLike(winner, place, category);
      if (fits(winner, loser) && add({winner, loser})) {
        return;
      }
    }
  }

  /// One deck cannot give two hands the same three cards of a rank.
  static bool canShareItsLead(Category category) {
    const Pattern weakest = weakestOf(category);
    return weakest.values[0] != weakest.values[2];
  }

  void addTieBreaks(Category category) {
    const std::vector<Pattern> rungs = ladderOf(category);
    for (std::size_t i = 1; i < rungs.size(); ++i) {
      add({rungs[i], rungs[i - 1]});
    }
    for (const int place : tieBreaks(category)) {
      for (int i = 0; i < 4 && (place == 0 || canShareItsLead(category)); ++i) {
        addDecidedAt(category, place, i % 2 == 0);
      }
    }
  }

  void addTies(Category category) {
    if (!canShareItsLead(category)) {
      return;
    }
    addTieInEverySuit(weakestOf(category));
    addTieInEverySuit(strongestOf(category));
    for (int i = 0; i < 3; ++i) {
      const Pattern pattern = dealer_.draw(category);
      add({pattern, pattern});
    }
  }

  void addTieInEverySuit(const Pattern& pattern) {
    Hands hands = dealer_.deal({pattern, pattern}).value();
    for (int turn = 0; turn < suitCount; ++turn) {
      addInEveryOrder(hands);
      for (FiveCards& hand : hands) {
        std::ranges::for_each(hand, turnSuit);
      }
    }
  }

  static void turnSuit(Card& card) {
    card.suit = static_cast<Suit>((indexOf(card.suit) + 1) % suitCount);
  }

  void addAgainst(std::span<const char* const> hands, const std::vector<const char*>& rivals) {
    for (const char* hand : hands) {
      for (const char* rival : rivals) {
        add({Pattern::of(hand), Pattern::of(rival)});
      }
    }
  }

  /// The first hand is suited but for one card, in each place in turn.
  void addAlmostFlushes(const std::vector<Pattern>& patterns) {
    for (int odd = 0; odd < handSize; ++odd) {
      Hands hands = dealer_.deal(patterns).value();
      turnSuit(hands[0][odd]);
      addInEveryOrder(hands);
    }
  }

  void addRandom(int handCount) {
    begin("Random");
    for (int i = 0; i < 40; ++i) {
      Hands hands;
      for (const Hand& hand : randomDeal(dealer_.random(), {.hands = handCount}).hands) {
        std::ranges::copy(hand.cards, hands.emplace_back().begin());
      }
      addInEveryOrder(hands);
    }
  }

  Dealer dealer_;
  std::vector<HandsGroup> groups_;
};

} // namespace

std::vector<HandsGroup> winnerCases(std::uint64_t seed, AceLow aceLow) {
  return CaseBuilder(seed).winners(aceLow);
}

std::vector<HandsGroup> categoryCases(std::uint64_t seed) {
  return CaseBuilder(seed).categories();
}

} // namespace katascope::poker
