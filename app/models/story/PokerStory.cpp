#include "app/models/story/PokerStory.h"

#include "app/models/story/Script.h"
#include "core/poker/story/Judge.h"

#include <QCoreApplication>

namespace katascope::poker::exhibit {

struct PokerStory {
  Q_DECLARE_TR_FUNCTIONS(PokerStory)

public:
  using Script = story::Script<Judge>;

  static Script script() {
    return {.title = tr("Keep the group's pace"),
            .scoreUnit = tr("hands right"),
            .inputHint = tr("One hand of 1 to 7 cards, such as As 2d 3c 4h 5s."),
            .credit = tr(
                "The steps up to the straight flush follow the post “Pace in pair programming”."),
            .entries = entries()};
  }

  static story::Figure mistakes(Code /*code*/) { return {.content = story::ScoreTable{}}; }

  static std::vector<Script::Entry> entries();
};

std::vector<PokerStory::Script::Entry> PokerStory::entries() {
  using enum story::Phase;
  return {
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(stub),
       .adds = {ranks("4c 6d", HighCard)},
       .suggestion = "Ks Kd 7h 7c 2d",
       .title = tr("Two odd cards"),
       .text = tr("What is the least that we could ask? Two cards that do not match are a high "
                  "card. The empty stub has no answer."),
       .notes = tr("A real hand has five cards, but the test needs only two, so it has two. Values "
                   "are plain numbers, the ace being 14. This story is about the size of a step: "
                   "watch who is still following.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(alwaysHighCard),
       .title = tr("Always high card"),
       .text = tr("We fake it, and always give the same answer. That is right for 1,302,540 hands: "
                  "just over half of all there are."),
       .notes = tr("Have the room guess the score first. Being right half the time takes no "
                   "understanding at all, which is worth remembering about any measure.")},
      {.phase = Red,
       .adds = {ranks("5c 6d 5d", Pair)},
       .title = tr("Ask for a pair"),
       .text = tr("Two fives make a pair. The code has not looked at a card yet, so it fails."),
       .notes = tr("The fives are apart on purpose, so that comparing neighbours will not do. Ask "
                   "for the laziest change that would pass both tests.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(threeCardsArePair),
       .suggestion = "2c 9d Kh",
       .title = tr("Cheat"),
       .text = tr("One test has two cards and the other has three. So any three cards are a pair. "
                  "It is a cheat, and the tests cannot tell."),
       .notes = tr("In a pair, this is a move in a game: it tells your partner that the tests are "
                   "too weak. Try three odd cards. The score stays put, since it deals five.")},
      {.phase = Red,
       .adds = {ranks("5c 6d 8c", HighCard)},
       .title = tr("Expose the cheat"),
       .text = tr("Three cards that do not match are a high card. The way to answer a cheat is "
                  "with a test."),
       .notes = tr("This test differs from the last by one card, so the only way to tell them "
                   "apart is to look at the values. Good tests often come in such near twins.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(doubleLoop),
       .suggestion = "Ks Kd 7h 7c 2d",
       .title = tr("Compare every two cards"),
       .text = tr("A double loop looks for two equal values. It is not elegant, but everyone in "
                  "the room can follow it."),
       .notes = tr("The experienced will want a map already. Hold them back: the step belongs to "
                   "the whole group. Two categories now cover more than nine hands in ten.")},
      {.phase = Red,
       .adds = {ranks("5c 6d 5d 5s", ThreeOfAKind)},
       .title = tr("Ask for three of a kind"),
       .text =
           tr("There are three fives. The loop stops at the first match and calls them a pair."),
       .notes = tr("Each test adds one card to a hand that we know. When it fails, there is only "
                   "one thing that can be the reason.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(countMatches),
       .title = tr("Count the matches"),
       .text = tr("We keep the loop and count in it. A card with two matches is one of three."),
       .notes = tr("Notice that 2 means three and 1 means two. It works, but everyone has to stop "
                   "and think. Name the smell and leave it for now.")},
      {.phase = Red,
       .adds = {ranks("5c 6d 5d 5h 5s", FourOfAKind)},
       .title = tr("Ask for four of a kind"),
       .text = tr("With four fives, the first has three matches, which no branch expects. The "
                  "second has two, so the answer is three of a kind."),
       .notes = tr("Ask the room to predict the wrong answer before you show it. If they cannot, "
                   "the loop is already harder than it looks.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(oneMoreBranch),
       .figure = mistakes,
       .title = tr("One more branch"),
       .text =
           tr("Three matches mean four cards. The design has room for this, so the step is tiny."),
       .notes = tr("An easy step lets people catch up, and is a good time to pass the keyboard. "
                   "Look at the table: the full houses are split between two wrong answers, by the "
                   "order of their cards.")},
      {.phase = Red,
       .adds = {ranks("5c 6d 5d 5h 6s", FullHouse)},
       .title = tr("Ask for a full house"),
       .text = tr("Three fives and two sixes. The loop answers at the first group that it finds, "
                  "and never sees the second."),
       .notes =
           tr("Let the group try to patch the loop for a minute. They will need flags, and a way "
              "to skip cards already counted. Now everyone feels the need for a better idea.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(countByValue),
       .title = tr("Count by value"),
       .text = tr(
           "We count each value in a map, and ask for a 3 and a 2. The nested loop goes, with its "
           "off-by-one traps. Counting the counts would work too, but nothing needs it yet."),
       .notes = tr("Whoever knows the kata will want to leap to counts of counts. A step that the "
                   "group cannot follow is too big, however right it is. CountMap is a small map "
                   "whose counts start at 0.")},
      {.phase = Red,
       .adds = {ranks("5c 6d 5d 7h 6s", TwoPair)},
       .title = tr("Ask for two pair"),
       .text = tr("Two fives and two sixes. The counts hold a 2, but we cannot ask how many 2s "
                  "they hold."),
       .notes = tr("Here is the need that was missing a moment ago. The idea that would have been "
                   "a leap is now the obvious next step, and someone else may offer it.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(countTheCounts),
       .title = tr("Count the counts"),
       .text = tr("A second map counts the groups of each size. Two groups of two are two pair. "
                  "The idea arrives when a test asks for it."),
       .notes = tr("Work one hand aloud. The values 5, 6, 5, 7, 6 give the counts 2, 2, 1, so "
                   "groups[2] is 2. Check that everyone can say that back before you go on.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(countByKey),
       .figure = mistakes,
       .title = tr("Extract “count by key”"),
       .text =
           tr("The two loops are the same loop: each counts things by some key. We write it once."),
       .notes = tr("We refactor on green, and only duplication that is there to see. The key is "
                   "whatever picks a number from an item; identity picks the item itself.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(groupsByKey),
       .figure = mistakes,
       .title = tr("Extract “count of counts”"),
       .text = tr("The two calls together answer one question: how many groups are there of each "
                  "size? That gets a name too."),
       .notes = tr("The table shows what is left: straights and flushes, all taken for high card. "
                   "Ask which of them this helper could find with a different key.")},
      {.phase = Red,
       .adds = {ranks("5d 6d 2d 7d 9d", Flush)},
       .title = tr("Ask for a flush"),
       .text = tr("Five diamonds. So far the code has never looked at a suit."),
       .notes = tr("We take the flush before the straight, because it is nearer to what we have. "
                   "Choose the test that the code is almost ready for.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(flushBySuit),
       .title = tr("The same helper, by suit"),
       .text = tr("A flush is one group of five, by suit. The refactoring has paid for itself."),
       .notes = tr("A new kind of rule took one line of logic. Ask how this step would have gone "
                   "with the double loop.")},
      {.phase = Red,
       .adds = {ranks("5s 6d 2d 4d 3d", Straight)},
       .title = tr("Ask for a straight"),
       .text = tr("Five values in a row, shuffled. Counting cannot see order, so this needs "
                  "something new."),
       .notes = tr("The cards are out of order on purpose, and one suit differs, so that the hand "
                   "is not also a flush.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(straightWithFlag),
       .suggestion = "4c 5d",
       .title = tr("Sort, and keep a flag"),
       .text = tr("Sort the values, and check that each is one more than the last. A loop and a "
                  "flag are the shortest way to green."),
       .notes = tr("Write it in the way that the person at the keyboard thinks of it. There will "
                   "be time to tidy once the tests pass.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(adjacentPairs),
       .figure = mistakes,
       .title = tr("Look at adjacent pairs"),
       .text = tr("A straight has no gap between neighbours. Said like that, it needs no index and "
                  "no flag that changes."),
       .notes = tr("The group has just written the loop, so they know what adjacent_find does for "
                   "them. The same line, offered first, would have lost half of them.")},
      {.phase = Red,
       .adds = {ranks("5d 6d 2d 4d 3d", StraightFlush)},
       .title = tr("Ask for a straight flush"),
       .text = tr(
           "This hand is both a straight and a flush. The code meets the flush first, and stops."),
       .notes = tr("It is the last test with one suit changed. The best hand in poker is about to "
                   "be the easiest step of the day.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(bothAtOnce),
       .figure = mistakes,
       .suggestion = "As 2d 3c 4h 5s",
       .title = tr("All green. All done?"),
       .text = tr("Both parts exist, so it takes one branch: choosing the next test sets the pace. "
                  "Every category is tested, and every test passes. Yet 1,024 hands are wrong."),
       .notes = tr("Ask who would ship it. Then point at the two cells off the diagonal, and ask "
                   "what those hands have in common. Deal one from the table to find out.")},
      {.phase = Red,
       .adds = {ranks("As 2d 3c 4h 5s", Straight), ranks("4c 5d", HighCard)},
       .title = tr("The tests that we missed"),
       .text = tr("An ace can be low: A-2-3-4-5 is a straight. And 4c 5d has no gap, so it counts "
                  "as one. Green meant only that we had not asked."),
       .notes = tr("The 1,024 are four suits for each of five cards: 1,020 straights and 4 "
                   "straight flushes. Even the full count misses the second bug, because it deals "
                   "only five cards. Our first test was one pip away from it.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(aceLowAndFiveCards),
       .figure = mistakes,
       .suggestion = "2c 3d 4h 5s 6c 9d Kh",
       .title = tr("Mend both"),
       .text = tr("A straight needs five cards, and its ace may be low. All 2,598,960 hands are "
                  "right. Tests drive the design; finding what they miss is a job of its own."),
       .notes = tr("Ask how the group could have found these without an oracle: by reading the "
                   "rules again, by testing edges, or by checking the known totals. Then try seven "
                   "cards. There is always a next test.")},
  };
}

} // namespace katascope::poker::exhibit

const katascope::story::Story& katascope::poker::theStory() {
  static const story::Story told = exhibit::PokerStory::script().tell();
  return told;
}
