#include "app/cli/Verb.h"

#include "app/katas/Kata.h"

namespace katascope {

std::span<const Verb> allVerbs() {
  static const std::vector<Verb> verbs = [] {
    std::vector<Verb> all{bareVerb(), showVerb(), solveVerb(), stepsVerb()};
    std::ranges::move(kataVerbs(), std::back_inserter(all));
    all.insert(all.end(),
               {storyVerb(), recordVerb(), presentVerb(), verifyVerb(), exportVerb(), checkVerb(),
                startVerb(), watchVerb(), traceVerb(), challengeVerb(), dojoVerb()});
    return all;
  }();
  return verbs;
}

std::vector<Flag> Verb::allFlags() const {
  std::vector<Flag> all = flags;
  if (takesKata) {
    all.push_back({"file", "F", "read INPUT from a file, or from standard input if F is -"});
    for (const Kata& kata : allKatas()) {
      for (const OptionSpec& option : kata.info.options) {
        all.push_back({option.key, listValues(option, "|"),
                       kata.info.id.toStdString() + ": " + option.label});
      }
    }
  }
  all.push_back({"help", "", "print this help", 'h'});
  return all;
}

} // namespace katascope
