#include "core/poker/Ranker.h"
#include "core/poker/check/Cases.h"
#include "core/poker/check/Classes.h"
#include "core/poker/check/KnownMistakes.h"
#include "core/poker/check/PokerChecker.h"
#include "core/poker/check/Replies.h"
#include "tests/support/Solutions.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

#include <set>

using namespace katascope;
using namespace katascope::poker;
using namespace katascope::test;

namespace {

/// A learner's ranker, which shares no code with the checker's. Each switch is a mistake.
struct Learner {
  std::string_view ranks = "23456789TJQKA";
  bool knowsWheel = true;
  int wheelTop = 3;
  bool groupsFirst = true;
  bool straightNeedsFiveRanks = true;
  int flushLevel = 5;
  std::size_t compared = 5;
  const char* tie = "Tie";

  std::pair<int, std::vector<int>> score(std::string_view hand) const {
    std::map<int, int> counts;
    std::set<char> suits;
    for (std::size_t at = 0; at < hand.size(); at += 3) {
      ++counts[static_cast<int>(ranks.find(hand[at]))];
      suits.insert(hand[at + 1]);
    }
    std::vector<int> order;
    for (const auto& [rank, count] : counts) {
      order.insert(order.begin(), count, rank);
    }
    const bool wheel = knowsWheel && order == std::vector{12, 3, 2, 1, 0};
    const bool straight =
        wheel || (order[0] - order[4] == 4 && (counts.size() == 5 || !straightNeedsFiveRanks));
    int pairs = 0;
    for (const auto& [rank, count] : counts) {
      pairs += count * (count - 1) / 2;
    }
    const int level = std::array{0, 2, 4, 6, 12, 0, 14}.at(pairs);
    if (straight && level < 8) {
      return {suits.size() == 1 ? 16 : 8, {wheel ? wheelTop : order[0]}};
    }
    std::ranges::stable_sort(order, std::greater(),
                             [&](int r) { return groupsFirst ? counts[r] : 0; });
    order.resize(compared);
    return {suits.size() == 1 ? 2 * flushLevel - 1 : level, order};
  }

  std::string operator()(const std::string& line) const {
    const auto order = score(line.substr(0, 14)) <=> score(line.substr(15));
    return std::is_eq(order) ? tie : winnerFor(order);
  }
};

Solver naming(const std::array<const char*, categoryCount>& names, const Learner& learner = {}) {
  return lineByLine([=](auto& line) { return names.at((learner.score(line).first + 1) / 2); });
}

constexpr std::array<const char*, categoryCount> camelNames{
    "HighCard", "OnePair",   "TwoPairs",    "ThreeOfAKind", "Straight",
    "Flush",    "FullHouse", "FourOfAKind", "StraightFlush"};

/// Suits are left out, since the smallest deal may have any.
QString ranksOf(const std::string& line) {
  return QString::fromStdString(line)
      .remove(QRegularExpression("[CDHS] ?"))
      .insert(5, ' ')
      .trimmed();
}

} // namespace

class PokerCheckTest : public QObject {
  Q_OBJECT

private slots:
  void catchesWrongSolutions_data() {
    addMistakeColumns();
    const auto row = [](const char* hint, const Learner& learner, const char* smallest) {
      addMistake(hint, lineByLine(learner), smallest);
    };
    row("misses A-2-3-4-5. It ranks the ace high only", {.knowsWheel = false}, "2345A 2346A");
    row("by its ace", {.wheelTop = 12}, "23456 2345A");
    row("before the pairs", {.groupsFirst = false}, "22346 23345");
    row("four apart", {.straightNeedsFiveRanks = false}, "22346 22356");
    row("a straight above a flush", {.flushLevel = 4}, "23456 23457");
    row("no kickers", {.compared = 1}, "23457 23467");
    row("fifth card", {.compared = 4}, "24568 34568");
    row("ties to White", {.tie = "White"}, "23457 23457");
    row("A-2-3-4-5, and gives ties to Black", {.knowsWheel = false, .tie = "Black"}, "23457 23457");
  }

  void catchesWrongSolutions() {
    const check::Report report = reportOnMistake(PokerChecker());
    QStringList hands = ranksOf(report.counterexample.value().comparison.input).split(' ');
    hands.sort();
    QTEST(hands.join(' '), "smallest");
    QVERIFY2(report.runs <= 32, qPrintable(QString::number(report.runs)));
  }

  void namesTheAceRuleOnlyToARankerThatFollowsIt() {
    const auto advice = [](const Solver& solver, AceLow aceLow = AceLow::Yes) {
      return adviceOn(
          checkOf(PokerChecker({.aceLow = aceLow}), solver).counterexample.value().hint.remedy);
    };
    QCOMPARE(advice(lineByLine(Learner{.knowsWheel = false})),
             " To check by that rule, use --ace-low no.");
    QCOMPARE(advice(lineByLine(Learner{}), AceLow::No),
             " To check by that rule, use --ace-low yes.");
    QCOMPARE(advice(lineByLine(Learner{.wheelTop = 12})), "");
    QCOMPARE(advice(lineByLine(Learner{.compared = 4})), "");
    QCOMPARE(advice(lineByLine([](auto&) { return "White"; })), "");
  }

  void catchesAnyClassOfHandThatIsOutOfPlace() {
    for (const AceLow aceLow : {AceLow::Yes, AceLow::No}) {
      const std::vector<Pattern> classes = allClasses(aceLow);
      QCOMPARE(classes.size(), 7462U);
      std::set<std::pair<Strength, Strength>> met;
      for (const HandsGroup& group : winnerCases(1, aceLow)) {
        for (const Hands& hands : group.cases) {
          met.insert(std::minmax({strengthOf(hands[0], aceLow), strengthOf(hands[1], aceLow)}));
        }
      }
      // A class that has passed any other has passed the nearest one that it can be dealt with.
      Dealer dealer(1);
      for (int place = 0; place < std::ssize(classes); ++place) {
        for (const int way : {-1, 1}) {
          std::optional<Hands> nearest;
          for (int other = place + way; !nearest && other >= 0 && other < std::ssize(classes);
               other += way) {
            nearest = dealer.deal({classes[place], classes[other]});
          }
          QVERIFY(!nearest || met.contains(std::minmax({strengthOf(nearest->front(), aceLow),
                                                        strengthOf(nearest->back(), aceLow)})));
        }
      }
    }
  }

  void catchesAnySuitThatBreaksATieAtACategorysEnd() {
    const check::GroupTitles others = skippedGroups(PokerChecker(), {"TIES", " aces"}, {}).value();
    for (const char* end :
         {"75432", "AKQJ9", "22543", "AAKKQ", "AKQJT", "75432s", "A5432s", "AKQJTs"}) {
      const Strength biased = strengthOf(Pattern::of(end).plainHand());
      for (const Suit suit : {Suit::Clubs, Suit::Spades}) {
        const Solver solver = lineByLine([&](const std::string& line) {
          const Hands hands = handsIn(line).value();
          const auto score = [&](const FiveCards& hand) {
            return std::pair(strengthOf(hand),
                             strengthOf(hand) == biased &&
                                 std::ranges::max(hand, {}, &Card::rank).suit == suit);
          };
          return winnerFor(score(hands[0]) <=> score(hands[1]));
        });
        QVERIFY2(!runCheck(PokerChecker(), runnerOf(solver), {.skipped = others})->passed(), end);
      }
    }
  }

  void givesNoHintForAMistakeThatItDoesNotKnow() {
    const check::Report report = checkOf(PokerChecker(), lineByLine(Learner{"23456789TQJKA"}));
    QVERIFY(!report.passed());
    QCOMPARE(hintOf(report), "");
  }

  void passesRightSolutionsInFewRuns() {
    for (const std::string ending : {"", " wins. - with a flush\r", "\n"}) {
      const check::Report report =
          checkOf(PokerChecker(), lineByLine([&](auto& line) { return Learner{}(line) + ending; }),
                  ending.size());
      QVERIFY(report.passed());
      QVERIFY(report.runs <= 20);
    }
    QVERIFY(checkOf(PokerChecker({.aceLow = AceLow::No}), lineByLine(Learner{.knowsWheel = false}))
                .passed());
    QVERIFY(checkOf(PokerChecker({Task::Category}), naming(camelNames)).passed());
  }

  void checksCategories() {
    const PokerChecker checker({Task::Category});
    const check::Report report = checkOf(checker, naming(camelNames, {.knowsWheel = false}));
    QCOMPARE(ranksOf(report.counterexample.value().comparison.input), "2345A");
    QCOMPARE(report.counterexample.value().words, "This is a straight, not high card.");
    QCOMPARE(hintOf(report), "Your answers match a ranker that misses A-2-3-4-5. It ranks the ace "
                             "high only, as the Dojo and UVa texts of the kata do.");
    QVERIFY(check::isRight(checker.compare("TS JS QS KS AS", "Royal flush")));
    QVERIFY(!check::isRight(checker.compare("2S 3S 4S 5S AS", "Royal flush")));
  }

  void readsUsualSpellings() {
    using enum Category;
    for (const auto& [text, category] : {std::pair{"one pair", Pair},
                                         {"Pair of fours", Pair},
                                         {"TwoPairs", TwoPair},
                                         {"Two pair, kings and sevens.", TwoPair},
                                         {":full-house", FullHouse},
                                         {"Rank.THREE_OF_A_KIND", ThreeOfAKind},
                                         {"Hand::Flush", Flush},
                                         {"'4 of a kind'", FourOfAKind},
                                         {"Straight flush.", StraightFlush},
                                         {"straight, five high", Straight},
                                         {"HIGH CARD", HighCard}}) {
      QVERIFY2(categoryIn(text) == NamedCategory{category}, text);
    }
    for (const char* text : {"", "not a flush", "pairing", "two", "7", "\xFF"}) {
      QVERIFY2(!categoryIn(text), text);
    }
    QVERIFY(winnerIn("  TIE.") == "Tie");
    QVERIFY(!winnerIn("The winner is Black"));
  }

  void labelsDealsInTheDojoStyle() {
    QCOMPARE(PokerChecker({.labelled = true}).readCase("2h3d5s9cKd 2c3h4s10cAh").value().input,
             "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S TC AH");
  }

  void meetsEveryHardCaseWhateverTheSeed() {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      std::set<std::pair<Category, Category>> meetings;
      std::set<std::pair<Category, int>> decisions;
      for (const HandsGroup& group : winnerCases(seed, AceLow::Yes)) {
        for (const Hands& hands : group.cases) {
          QVERIFY(fitsOneDeck(hands));
          const Valuation black = Valuation::of(hands[0], 0, AceLow::Yes);
          const Valuation white = Valuation::of(hands[1], 1, AceLow::Yes);
          meetings.emplace(black.category, white.category);
          if (black.category == white.category) {
            decisions.emplace(black.category,
                              std::ranges::mismatch(black.values, white.values).in1 -
                                  black.values.begin());
          }
        }
      }
      QCOMPARE(meetings.size(), 81U);
      // One deck allows 22 places at which a deal is decided, and ties in six categories.
      QCOMPARE(decisions.size(), 22U + 6U);
    }
  }

  void survivesARankerThatComparesTwoKickersOfThree() {
    const check::Report report = checkOf(PokerChecker(), lineByLine([](const std::string& line) {
                                           const bool pairs =
                                               Learner{}.score(line.substr(0, 14)).first == 2;
                                           return Learner{.compared = pairs ? 4U : 5U}(line);
                                         }));
    QCOMPARE(report.counterexample.value().comparison.actual, "Tie");
  }

  void exposesEveryKnownMistake() {
    const std::vector<HandsGroup> groups = winnerCases(1, AceLow::Yes);
    for (const KnownMistake& mistake : knownMistakes()) {
      const auto shows = [&](const Hands& hands, AceLow aceLow) {
        Valuation black = Valuation::of(hands[0], 0, aceLow);
        Valuation white = Valuation::of(hands[1], 1, aceLow);
        const auto right = black.against(white);
        mistake.apply(black);
        mistake.apply(white);
        return black.against(white) != right;
      };
      const bool exposed = std::ranges::any_of(groups, [&](const HandsGroup& group) {
        return std::ranges::any_of(group.cases, [&](const Hands& hands) {
          return shows(hands, AceLow::Yes) || shows(hands, AceLow::No);
        });
      });
      QVERIFY2(exposed, mistake.words.c_str());
    }
  }
};

KATASCOPE_TEST(PokerCheckTest)
#include "PokerCheckTest.moc"
