#include "app/models/story/DiamondStory.h"

#include "app/models/story/Script.h"
#include "core/diamond/story/Judge.h"

#include <QCoreApplication>

namespace katascope::diamond::exhibit {

struct DiamondStory {
  Q_DECLARE_TR_FUNCTIONS(DiamondStory)

public:
  using Script = story::Script<Judge>;

  static Script script() {
    return {.title = tr("Let the loop appear"),
            .scoreUnit = tr("letters right"),
            .inputHint = tr("A letter from A to Z."),
            .credit = tr("The Diamond is Seb Rose's kata. The steps follow the post “Diamond Kata” "
                         "on the Crafting Labs blog."),
            .entries = entries()};
  }

  static std::vector<Script::Entry> entries();
};

std::vector<DiamondStory::Script::Entry> DiamondStory::entries() {
  using enum story::Phase;
  return {
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(stub),
       .adds = {draws('A', {"A"})},
       .suggestion = "Q",
       .title = tr("Start with A"),
       .text = tr("The smallest diamond is one letter. We write its test first, against an empty "
                  "stub, and watch it fail."),
       .notes = tr("Ask the room how they would draw a D, and let them start on the arithmetic. "
                   "Then promise to get there without working any of it out in advance. Do not "
                   "skip this red: a test that has never failed may not be able to.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(literalA),
       .title = tr("Fake it"),
       .text = tr("We return the literal “A”. It is a fake, and it passes. One letter of 26 is "
                  "right already."),
       .notes = tr(
           "Someone will call this cheating. Agree. The code does what the tests ask, so if we "
           "want more of it, we have to ask for more. Try it on Q to show how little it knows.")},
      {.phase = Red,
       .adds = {draws('B', {" A ", "B B", " A "})},
       .title = tr("Ask for B"),
       .text = tr("B has three rows, each padded to the full width. The fake still answers A, so "
                  "the new test fails."),
       .notes = tr("Writing the expected rows forces a decision: do rows have trailing spaces? "
                   "Here they do. Finding such questions early is half the use of a test.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(literalB),
       .title = tr("Fake B too"),
       .text = tr("Another literal, and another fake. This code is too plain to be wrong, so going "
                  "from red to green tests the test."),
       .notes = tr("Had the bar stayed red, the mistake would be in the test: a lost space, say. "
                   "It is far cheaper to find that now than while we also doubt an algorithm.")},
      {.phase = Red,
       .adds = {draws('C', {"  A  ", " B B ", "C   C", " B B ", "  A  "})},
       .title = tr("Ask for C"),
       .text = tr("C is the first diamond with a row between its tip and its middle. The code has "
                  "never heard of it."),
       .notes = tr("Ask whether it is time to generalise. Two examples fit many rules, and B has "
                   "no sloping side to learn from. A third is cheap.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(literalC),
       .title = tr("Fake C as well"),
       .text = tr("A third literal. Now we have three tests that we trust, and three examples in "
                  "the code to compare."),
       .notes = tr("The hard-coded rows are raw material. From here on we reshape them in steps so "
                   "small that the tests never stay red.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(pulledApart),
       .title = tr("Pull the rows apart"),
       .text = tr("We separate the spaces from the letters. That makes duplication on purpose: a "
                  "pattern has to show before we can name it."),
       .notes = tr("The code gets worse, and that is allowed. The s after a literal makes it a "
                   "std::string, so that + joins. Ask which lines now look alike.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(tips),
       .title = tr("Name the tips"),
       .text = tr("The first and last rows are always an A with size − 1 spaces on each side. We "
                  "call that row a tip, and name a run of spaces too."),
       .notes = tr("Size is the letter's place in the alphabet. It is the first idea that the code "
                   "has taught us. Four lines become four calls, and the tests are still green.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(spacedRows),
       .title = tr("Give the other rows one form"),
       .text = tr("Every other row is spaces, letter, spaces, letter, spaces. We write them all "
                  "so, even where there are no spaces."),
       .notes = tr("spaces(0) looks silly, and it is the key move. To remove a difference, first "
                   "make things as alike as they can be. Now only numbers and letters vary.")},
      {.phase = Red,
       .adds = {draws(
           'D', {"   A   ", "  B B  ", " C   C ", "D     D", " C   C ", "  B B  ", "   A   "})},
       .title = tr("Ask for D"),
       .text = tr("We suspect a rule in those numbers, but have too few to be sure. D will give us "
                  "five more rows."),
       .notes = tr("Ask the room to predict D's numbers before you go on. A test can be a way to "
                   "gather evidence.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(spacedD),
       .title = tr("Fake D in the same form"),
       .text = tr("It is still a fake, but now read down the columns. The outer gap goes 2, 1, 0, "
                  "1, 2. The inner goes 1, 3, 5, 3, 1."),
       .notes = tr("Let people find the pattern for themselves. When the outer gap loses one space "
                   "on each side, the inner gap gains two. Something is staying the same: what?")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(gapsFromWidth),
       .title = tr("Bring in the width"),
       .text = tr("Every row is 2 × size − 1 wide. The inner gap is whatever the rest leaves over, "
                  "so we write it from the width."),
       .notes = tr("Point at width - 2, width - 4 and width - 6. The same expressions now turn up "
                   "under B, C and D, where the bare numbers all differed.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(walls),
       .title = tr("Number the floors"),
       .text = tr("Call the widest row floor 0, and count away from it. Both gaps follow from the "
                  "floor, so all these rows read alike. We name such a row a wall."),
       .notes = tr(
           "The building is only a picture, but it gives the group words to think with. The outer "
           "gap is the floor. The inner gap is the width, less a gap and a letter on each side.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(signedFloors),
       .title = tr("Go below ground"),
       .text = tr("2, 1, 0, 1, 2 is awkward to count. 2, 1, 0, −1, −2 is a plain run. The gaps "
                  "take the floor's distance from 0."),
       .notes = tr("This is the step that most solutions miss: they build the top half and mirror "
                   "it. With signed floors there are no halves.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(derivedLetter),
       .title = tr("Derive the letter"),
       .text = tr("The letter goes back one place for each floor away from the middle. So a wall "
                  "needs only the size and the floor."),
       .notes = tr("Ask what still differs from one line to the next. It is one number, and it "
                   "counts down. Wait until someone says “loop”.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(oneLoop),
       .title = tr("Let the loop appear"),
       .text = tr("Each case counts from size − 2 down to −(size − 2). One loop replaces all but "
                  "A, and the score jumps from 4 to 26 with no new test."),
       .notes = tr("Nobody designed this loop: it is what was left when the duplication had gone. "
                   "Strictly, the step changes behaviour, but only where no test had spoken. Try Q "
                   "again.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(namedEnds),
       .title = tr("Name the loop's ends"),
       .text = tr("It works, so now we make it read well. The walls run from the attic down to the "
                  "cellar."),
       .notes = tr("Working code is not yet finished code. The next reader has not seen our steps, "
                   "and would have to work out what size - 2 means.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(oneShape),
       .title = tr("Gather the shape"),
       .text = tr("Letter, height and width belong together, so they become one type. Four tests "
                  "and many small steps found the algorithm for us."),
       .notes = tr("Compare this chapter with chapter 6. Ask at which step the fake became real, "
                   "and whether any one step was hard. A stays a special case, as its two tips are "
                   "the same row.")},
  };
}

} // namespace katascope::diamond::exhibit

const katascope::story::Story& katascope::diamond::theStory() {
  static const story::Story told = exhibit::DiamondStory::script().tell();
  return told;
}
