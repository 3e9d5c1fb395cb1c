#include "core/challenge/Printing.h"

#include "core/kata/Text.h"

namespace katascope::challenge {

std::string textOf(const Challenge& challenge) {
  constexpr std::size_t longest = 200;
  std::string text;
  for (const Disagreement& one : challenge.disagreeing) {
    text += one.test + " disagrees with the kata, whose answer to " + abridged(one.input, longest) +
            " is:\n" + abridged(one.expected, longest) + "\n\n";
  }
  if (!challenge.mistakes.empty()) {
    text += "Your tests catch " + grouped(challenge.caughtCount()) + " of " +
            counted(challenge.mistakes.size(), "known mistake") + ".\n";
  }
  for (const bool isCaught : {true, false}) {
    for (const TriedMistake& one : challenge.mistakes) {
      if (one.isCaught() == isCaught) {
        text += isCaught ? "  caught  " + one.name + ", by " + one.caughtBy + '\n'
                         : "  MISSED  " + one.name + ". Test it with: " + one.proof.input + '\n';
      }
    }
  }
  if (challenge.changesTried > 0) {
    text += "Of " + counted(challenge.changesTried, "small change") + " to your code, " +
            grouped(challenge.survivors.size()) + " went unnoticed" +
            (challenge.mistakes.empty() ? ".\n" : " and made an answer wrong.\n");
  }
  for (const Survivor& one : challenge.survivors) {
    text += "  " + one.file + ':' + std::to_string(one.line) + "  " + std::string(trim(one.was)) +
            "\n    Changed to: " + std::string(trim(one.changed)) + '\n' +
            (one.proof ? "    Test it with: " + one.proof->input + '\n' : "");
  }
  if (challenge.changesLeftOut > 0) {
    text += "The limit left " + counted(challenge.changesLeftOut, "more change") + " untried.\n";
  }
  return withVisibleControls(text);
}

} // namespace katascope::challenge
