#include "app/cli/Help.h"

#include "app/katas/Kata.h"

namespace katascope {
namespace {

std::string helpRow(const std::string& left, const std::string& right, std::size_t column) {
  const std::string gap = left.size() + 2 > column ? '\n' + std::string(column + 2, ' ')
                                                   : std::string(column - left.size(), ' ');
  return "  " + left + (right.empty() ? "" : gap + right) + '\n';
}

std::string formsOf(const Verb& verb) {
  std::string text;
  for (const std::string& form : verb.forms) {
    text += helpRow("katascope " + (verb.name.empty() ? "" : verb.name + ' ') + form,
                    text.empty() ? verb.summary : "", 49);
  }
  return text;
}

std::string inputHelp() {
  std::string text = "\nKATA and its INPUT:\n";
  for (const Kata& kata : allKatas()) {
    text += helpRow(kata.info.id.toStdString(), kata.info.inputHint.simplified().toStdString(), 10);
  }
  return text + "INPUT is the remaining words, or --file F. Given neither, solve and steps read\n"
                "standard input. The first value of a kata's option is its default.\n";
}

} // namespace

std::string helpFor(const Verb& verb) {
  if (verb.name.empty()) {
    std::string text = "Katascope makes coding katas visible.\n\nUsage:\n";
    for (const Verb& listed : allVerbs()) {
      text += formsOf(listed);
    }
    return text + "  katascope --help | --version | VERB --help\n" + inputHelp() +
           "\nExit codes: 0 done, 1 a check or verification failed, 2 bad input or usage.\n";
  }
  std::string text = "Usage:\n" + formsOf(verb) + "\nFlags:\n";
  for (const Flag& flag : verb.allFlags()) {
    const std::string letter = flag.letter == 0 ? "" : std::string{'-', flag.letter} + ", ";
    text += helpRow(letter + "--" + flag.name + ' ' + flag.value, flag.help, 30);
  }
  return text + (verb.takesKata ? inputHelp() : "") + verb.notes;
}

} // namespace katascope
