#include "app/models/story/SnailStory.h"

#include "app/models/story/Script.h"
#include "core/snail/story/Judge.h"

#include <QCoreApplication>

namespace katascope::snail::exhibit {

struct SnailStory {
  Q_DECLARE_TR_FUNCTIONS(SnailStory)

public:
  using Script = story::Script<Judge>;

  static Script script() {
    return {.title = tr("Walk it, then change the point of view"),
            .scoreUnit = tr("grids right"),
            .inputHint =
                tr("A grid, such as count 4. Up to chapter 12, end with a place: at 2 2 down."),
            .credit = tr("Snail is a Codewars kata. The steps follow yogidevbear's post “Clojure "
                         "Coding Dojo”; the rotation is Corneliu Hoffmann's idea."),
            .entries = entries()};
  }

  static story::Figure turn(const Code& code) {
    return {tr("What is left, and the same turned").toStdString(),
            turnOf(code, "[[4 5 6] [7 8 9]]")};
  }

  static story::Figure price(const Code& code) {
    const Code walker = KATASCOPE_EXHIBIT(sortDone).code;
    return {tr("Cells touched").toStdString(),
            story::Chart{tr("side of the grid").toStdString(),
                         {{tr("Turning").toStdString(), touchesOf(code)},
                          {tr("Walking").toStdString(), touchesOf(walker)}}}};
  }

  static std::vector<Script::Entry> entries();
};

std::vector<SnailStory::Script::Entry> SnailStory::entries() {
  using enum story::Phase;
  return {
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(aheadStub),
       .adds = {expects(Part::Ahead, "ahead([0 0], Right)", "at 0 0 right", "[0 1]"),
                expects(Part::Ahead, "ahead([2 2], Left)", "at 2 2 left", "[2 1]"),
                expects(Part::Ahead, "ahead([1 2], Down)", "at 1 2 down", "[2 2]"),
                expects(Part::Ahead, "ahead([2 0], Up)", "at 2 0 up", "[1 0]")},
       .suggestion = "at 1 1 up",
       .title = tr("Take one step"),
       .text = tr("The whole spiral is too big for a first test. A snail must be able to move, so "
                  "we start there, with an empty stub."),
       .notes = tr("Coordinates are [row column], from 0 at the top left. This story builds parts "
                   "first and joins them late, so there is no score for a while. Ask what else a "
                   "snail would need to know.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(aheadDone),
       .title = tr("Four ways to move"),
       .text = tr("Each heading changes the row or the column by one. When the code is this "
                  "obvious, there is no need to fake it."),
       .notes = tr("Down adds to the row, which trips up anyone who thinks in x and y. The four "
                   "tests settle that convention for the whole group.")},
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(insideStub),
       .adds = {expects(Part::Inside, "isInside(G, [0 2])", "at 0 2", "true"),
                expects(Part::Inside, "isInside(G, [1 1])", "at 1 1", "true"),
                expects(Part::Inside, "isInside(G, [0 3])", "at 0 3", "false")},
       .suggestion = "count 4 at 4 0",
       .title = tr("Find the edge"),
       .text = tr("Nothing stops the snail at the edge. In our 3 × 3 grid, G, [0 2] and [1 1] are "
                  "inside and [0 3] is not."),
       .notes = tr("One new test passes already, because the stub always says no. That is why a "
                   "yes-or-no function needs a test for each answer.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(insideDone),
       .title = tr("Check the bounds"),
       .text = tr("A cell is inside if both its row and its column exist. The tests stand on "
                  "either side of the edge, where mistakes live."),
       .notes = tr("Ask which of the four comparisons no test would miss. Only the right-hand edge "
                   "is pinned down so far. The tests of the path will reach the rest.")},
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(clockwiseStub),
       .adds = {expects(Part::Clockwise, "clockwise(Right)", "at 1 1 right", "down"),
                expects(Part::Clockwise, "clockwise(Down)", "at 1 1 down", "left"),
                expects(Part::Clockwise, "clockwise(Left)", "at 1 1 left", "up"),
                expects(Part::Clockwise, "clockwise(Up)", "at 1 1 up", "right")},
       .suggestion = "at 0 2 right",
       .title = tr("Learn to turn"),
       .text = tr("At an edge the snail turns clockwise: right, down, left, up, and right again."),
       .notes = tr("The stub's empty answer happens to be Right, so the last test passes by luck. "
                   "A green test says little until you have seen why it is green.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(clockwiseDone),
       .title = tr("A table of turns"),
       .text = tr("Four headings make four cases. The part knows nothing of grids, which is why it "
                  "was so easy to test."),
       .notes = tr("Someone may offer (heading + 1) % 4. It works, and it leans on the order of "
                   "the enum. Let the group choose: the tests allow either.")},
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(firstVisitStub),
       .adds = {expects(Part::FirstVisit, "isNew(top row, [1 2])", "at 0 2 down", "true"),
                expects(Part::FirstVisit, "isNew(first lap, [0 0])", "at 1 0 up", "false")},
       .suggestion = "at 2 1 up",
       .title = tr("Remember the trail"),
       .text = tr("After one lap, the edge no longer turns the snail: its own trail does. It has "
                  "to tell a new cell from one that it has seen."),
       .notes = tr("In the picture the snail has walked the filled cells, and asks about the one "
                   "ahead. This is the rule that makes a spiral rather than a circle.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(firstVisitDone),
       .title = tr("Look it up"),
       .text = tr("A cell is new if it is not among those seen. One line is worth a name when it "
                  "is a rule of the problem."),
       .notes = tr("The seen cells are passed in, not kept in an object. So each test can set up "
                   "any moment of the walk without walking there.")},
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(allVisitedStub),
       .adds = {expects(Part::AllVisited, "allSeen(G, 3 cells)", "at 0 2", "false"),
                expects(Part::AllVisited, "allSeen(G, 9 cells)", "at 1 1", "true")},
       .suggestion = "count 2 at 1 0",
       .title = tr("Know when to stop"),
       .text = tr("The walk is over when every cell has been seen. Three of nine is not enough, "
                  "and nine is."),
       .notes = tr("Ask for other ways to know. The snail could stop when it is boxed in. We shall "
                   "soon have that as well, which hints that we are building more than we need.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(allVisitedDone),
       .title = tr("Count the cells"),
       .text = tr("No cell is seen twice, so it is enough to compare two counts. That makes five "
                  "small parts, and still no spiral."),
       .notes =
           tr("This is the risk of working from the bottom up: everything is green, and nothing is "
              "of use to anyone yet. Ask how sure the room is that the parts will fit.")},
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(nextMoveStub),
       .adds = {expects(Part::NextMove, "nextMove([2 2], Down)", "at 2 2 down", "[2 1] left"),
                expects(Part::NextMove, "nextMove([1 0], Up)", "at 1 0 up", "[1 1] right"),
                expects(Part::NextMove, "nextMove([0 0], Right)", "at 0 0 right", "[0 1] right"),
                expects(Part::NextMove, "nextMove([1 1], Right)", "at 1 1 right", "none")},
       .suggestion = "count 4 at 3 0 left",
       .title = tr("Choose the next move"),
       .text = tr("Go straight on if that cell is inside and new. If not, turn once. If that fails "
                  "too, there is no move."),
       .notes = tr(
           "There is a test for each case: straight on, turned by the edge, turned by the trail, "
           "and boxed in. The answer includes the heading, since the next move needs it.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(nextMoveDone),
       .title = tr("The parts click together"),
       .text = tr("Four of our parts join up, and the code reads like the rule. Small, tested "
                  "parts make the hard function an easy one."),
       .notes = tr("Read the condition aloud: is inside, and is new. One turn is always enough, "
                   "because a spiral never doubles back.")},
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(validStub),
       .adds = {expects(Part::Valid, "isValid([])", "[]", "false"),
                expects(Part::Valid, "isValid([1 2 3])", "[1 2 3]", "false"),
                expects(Part::Valid, "isValid(2×3)", "count 2x3", "false"),
                expects(Part::Valid, "isValid(ragged)", "[[1 2] [3]]", "false"),
                expects(Part::Valid, "isValid(random 3×3)", "random 3 seed 3", "true"),
                expects(Part::Valid, "isValid(random 9×9)", "random 9 seed 9", "true"),
                expects(Part::Valid, "isValid(random 100×100)", "random 100 seed 100", "true"),
                expects(Part::Valid, "isValid(random 1000×1000)", "random 1000 seed 1000", "true"),
                expects(Part::Valid, "isValid([[]])", "[[]]", "true")},
       .suggestion = "[[1 2 3] [4 5] [6 7 8]]",
       .title = tr("Refuse bad grids"),
       .text = tr("The kata takes only squares. An empty list, a flat list, a rectangle and ragged "
                  "rows are refused. [[]] counts as the empty grid."),
       .notes =
           tr("A List may hold bare numbers as well as rows, so that [1 2 3] can be asked about at "
              "all. The stub refuses everything, which passes four of the new tests.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(validDone),
       .title = tr("As wide as it is high"),
       .text = tr("Every item must be a row, as long as the list itself. [[]] breaks that rule, so "
                  "it gets a case of its own."),
       .notes = tr("The random squares say that the values do not matter, only the shape. Keep an "
                   "eye on this function: it will outlive all the others.")},
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(pathStub),
       .adds = {expects(
                    Part::Walk, "pathOf(5×5)", "count 5",
                    "[0 0] [0 1] [0 2] [0 3] [0 4] [1 4] [2 4] [3 4] [4 4] [4 3] [4 2] [4 1] [4 0] "
                    "[3 0] [2 0] [1 0] [1 1] [1 2] [1 3] [2 3] [3 3] [3 2] [3 1] [2 1] [2 2]"),
                expects(Part::Walk, "pathOf(3×3)", "count 3",
                        "[0 0] [0 1] [0 2] [1 2] [2 2] [2 1] [2 0] [1 0] [1 1]"),
                expects(Part::Walk, "pathOf(2×2)", "count 2", "[0 0] [0 1] [1 1] [1 0]")},
       .suggestion = "count 6",
       .title = tr("Ask for the path"),
       .text = tr(
           "Now for the whole walk, as coordinates: 2 × 2, 3 × 3 and 5 × 5. The values can wait."),
       .notes = tr("Where to go and what is there are separate questions. 2 × 2 has only edges, 3 "
                   "× 3 meets its own trail, and 5 × 5 has a ring inside a ring.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(pathDone),
       .title = tr("Keep moving"),
       .text = tr("Start at the top left, heading right. Note the cell, then move, until all are "
                  "seen. The spiral appears for the first time."),
       .notes = tr("Nothing here mentions rings or corners: the shape comes from one local rule. "
                   "Try count 3x5. The walk copes with rectangles, though nobody asked it to.")},
      {.phase = Red,
       .code = KATASCOPE_EXHIBIT(sortStub),
       .adds = {expects(Part::Sort, "snail(1 to 9 by rows)", "[[1 2 3] [4 5 6] [7 8 9]]",
                        "1 2 3 6 9 8 7 4 5"),
                expects(Part::Sort, "snail(G)", "[[1 2 3] [8 9 4] [7 6 5]]", "1 2 3 4 5 6 7 8 9"),
                expects(Part::Sort, "snail(spiral 4×4)", "spiral 4",
                        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"),
                expects(Part::Sort, "snail([[]])", "[[]]", ""),
                expects(Part::Sort, "snail([1 2 3])", "[1 2 3]", "no result")},
       .suggestion = "count 4",
       .title = tr("Ask for the whole sort"),
       .text = tr("At last, the kata's own test: a grid goes in, and its values come out in snail "
                  "order. A bad grid gives no result."),
       .notes = tr("It took sixteen chapters to reach the first test that a customer would "
                   "recognise. The score starts here: every square grid of side 0 to 20.")},
      {.phase = Green,
       .code = KATASCOPE_EXHIBIT(sortDone),
       .title = tr("Read along the path"),
       .text = tr("Check the grid, walk the path, and collect the values. All 21 grids come out "
                  "right. We could stop here."),
       .notes = tr("Let the room enjoy it, and count the functions: nine. Then ask what would "
                   "happen if the snail stood still and the grid moved.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(rotation),
       .figure = turn,
       .title = tr("Turn the grid instead"),
       .text = tr("Take the top row. Turn the rest a quarter counter-clockwise, and the next side "
                  "is on top. Repeat. Every test still passes."),
       .notes = tr("Act it out with a sheet of paper: tear off the top, turn, tear again. The "
                   "tests of the whole sort say nothing about walking, so they let us swap the "
                   "algorithm beneath them.")},
      {.phase = Refactor,
       .code = KATASCOPE_EXHIBIT(rotationAlone),
       .retires = {"ahead", "isInside", "clockwise", "isNew", "allSeen", "nextMove", "pathOf"},
       .figure = price,
       .title = tr("Delete the walker"),
       .text = tr("Nothing calls the walker now, so it goes, with its tests. Only validation "
                  "survives: a new view can delete most of the code. The price is that each turn "
                  "copies all that is left."),
       .notes = tr("The chart is measured by running both versions. Walking touches each of the n² "
                   "cells once; turning touches about two thirds of n³. Ask which the room would "
                   "ship, and for what size of grid. Was the walker wasted, or is it how we came "
                   "to understand the problem?")},
  };
}

} // namespace katascope::snail::exhibit

const katascope::story::Story& katascope::snail::theStory() {
  static const story::Story told = exhibit::SnailStory::script().tell();
  return told;
}
