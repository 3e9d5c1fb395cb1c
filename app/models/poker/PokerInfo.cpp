#include "app/models/poker/PokerCheck.h"
#include "app/models/poker/PokerModel.h"
#include "core/poker/Answers.h"
#include "core/poker/Census.h"
#include "core/poker/RandomDeal.h"

namespace katascope {
namespace {

using namespace poker;

std::string hundredDeals() {
  Random random(54);
  std::string text;
  for (int line = 0; line < 100; ++line) {
    text += textOf(randomDeal(random, {.hands = 2})) + '\n';
  }
  return text;
}

// Most random hands have a pair at best, so every other deal is drawn for its category.
Example pokerExercise(Random& random) {
  DealRequest request{.hands = 2};
  if (random.below(2) == 0) {
    request.category = allCategories.at(random.below(static_cast<int>(allCategories.size())));
  }
  return {{}, textOf(randomDeal(random, request)), {{"style", "plain"}, {"deals", "lines"}}};
}

void streamDeals(const InputSource& source, const Options& options, AnswerFormat format,
                 AnswerSink& sink) {
  solve(source, Rules::from(options), format, sink);
}

std::string censusAnswer(const Options& options, AnswerFormat format) {
  const HandSize size = isChosen(options, "cards", "7") ? HandSize::Seven : HandSize::Five;
  const Census census = takeCensus(size, Rules::from(options).aceLow);
  return format == AnswerFormat::Json ? jsonOf(census) : tableOf(census);
}

} // namespace

const KataInfo& PokerModel::declaration() {
  const auto said = [](const QString& words) { return words.toStdString(); };
  static const KataInfo info{
      .id = QStringLiteral("poker"),
      .title = tr("Poker Hands"),
      .guide =
          {.task = tr("Name each hand, and say which wins."),
           .rules =
               {tr("A hand has the first category on the ladder that its best five cards fit."),
                tr("In the same category, higher cards win. Suits never decide.")},
           .example = tr("Ks Kd 7h 7c Qd   beats\nKh Kc 7s 7d 9c"),
           .thingsToTry = {tr("Press Deal, and name the winner before the ladder does."),
                           tr("Change one card so that the pot is split."),
                           tr("Type As 2d 3c 4h 5s. Is it a straight?")}},
      .inputLabel = tr("Cards"),
      .inputHint = tr("A deal a line, such as As Kd | Qh Qs | Board: 2c 7d Jh"),
      .inputLines = 5,
      .wrapsInput = true,
      .options = {{"ace-low",
                   said(tr("A-2-3-4-5")),
                   {{"yes", said(tr("The lowest straight"))}, {"no", said(tr("Not a straight"))}}},
                  {"style",
                   said(tr("Style")),
                   {{"plain", said(tr("A plain sentence"))},
                    {"dojo", said(tr("Coding dojo"))},
                    {"uva", said(tr("UVa: the winner only"))},
                    {"holdem", said(tr("Hold'em: a player a line"))}}},
                  {"deals",
                   said(tr("Deals")),
                   {{"lines", said(tr("A deal a line"))}, {"blocks", said(tr("A hand a line"))}}},
                  {"deck",
                   said(tr("Deck")),
                   {{"classic", said(tr("Classic"))},
                    {"four-colour", said(tr("Four-colour"))},
                    {"projector", said(tr("Projector"))}}}},
      .examples =
          {{tr("The kicker decides"), "Ks 7h Qd Kd 7c | 7s Kh 9c 7d Kc"},
           {tr("One hand: a full house"), "5c 6d 5d 5h 6s"},
           {tr("Just two cards"), "4c 6d"},
           {tr("Full house against flush"), "Black: 2H 4S 4C 2D 4H White: 2S 8S AS QS 3S"},
           {tr("Down to the last card"), "Ah 9c 7d 5s 3h | As 9d 7c 5h 2d"},
           {tr("The ace plays low"), "3c Ah 5d 2d 4c | Ks Kd Kc 9h 7s", {{"ace-low", "yes"}}},
           {tr("The ace may not play low"), "3c Ah 5d 2d 4c | Ks Kd Kc 9h 7s", {{"ace-low", "no"}}},
           {tr("Seven cards, best five"), "9c Th Jh Qh Kh 2h 3h"},
           {tr("A royal flush"), "Q♠ 10♠ A♠ J♠ K♠"},
           {tr("A board and a split pot"), "Ann: Ah 3c Bob: Ad 4s Cy: Qh Qd Board: As Kd Kc 9h 7s"},
           {tr("Nine players"), "Ann: As Ad Bob: Kh Qh Cy: 9c 9d Di: 8s 7s Ed: Jd 6c Flo: Ah 3h "
                                "Gus: Tc 4d Hal: 5c 2d Ivy: Ks 3c Board: Jh 9h 6h Ts 4c"},
           {tr("Hold'em: a player a line"),
            "Qc 8s Qs Qd 8d 3c 5h\n7h 2s\nAc Jh Qs Qd 8d 3c 5h",
            {{"style", "holdem"}}},
           {tr("A hand a line"),
            "North: Ah Kd\nSouth: 9h 4c\nFlop: 2s 7d 9c\nTurn: Jh\nRiver: 3d",
            {{"deals", "blocks"}}},
           {tr("A hundred deals"), hundredDeals()}},
      .read = SolvedPoker::read,
      .stream = streamDeals,
      .exercise = pokerExercise,
      .check = pokerCheck,
      .verbs = {{"census",
                 "[--cards 5|7] [--json]",
                 "count every poker hand by category",
                 {{"cards", "the size of a hand", {{"5", ""}, {"7", ""}}},
                  {"ace-low", "whether A-2-3-4-5 is a straight", {{"yes", ""}, {"no", ""}}}},
                 censusAnswer}}};
  return info;
}

} // namespace katascope
