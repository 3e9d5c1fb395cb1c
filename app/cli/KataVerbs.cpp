#include "app/cli/Arguments.h"
#include "app/cli/StandardStreams.h"
#include "app/cli/Verb.h"
#include "app/katas/Kata.h"
#include "core/kata/Text.h"

namespace katascope {
namespace {

Result<ExitCode> runKataVerb(const KataVerb& verb, const Arguments& arguments,
                             StandardStreams& streams) {
  if (!arguments.words().empty()) {
    return refuse(quote(arguments.words().front()) + " has no use here. Write: katascope " +
                  verb.name + ' ' + verb.form);
  }
  return completeOptions(verb.options, arguments.options(verb.options))
      .map([&](const Options& options) {
        streams.write(verb.answer(options, arguments.format()));
        return ExitCode::Done;
      });
}

} // namespace

std::vector<Verb> kataVerbs() {
  std::vector<Verb> verbs;
  for (const Kata& kata : allKatas()) {
    for (const KataVerb& declared : kata.info.verbs) {
      Verb& verb =
          verbs.emplace_back(Verb{.name = declared.name,
                                  .forms = {declared.form},
                                  .summary = declared.summary,
                                  .flags = {{"json", "", "print one JSON object"}},
                                  .run = std::bind_front(runKataVerb, std::cref(declared))});
      for (const OptionSpec& option : declared.options) {
        verb.flags.push_back({option.key, listValues(option, "|"), option.label});
      }
    }
  }
  return verbs;
}

} // namespace katascope
