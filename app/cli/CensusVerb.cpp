#include "app/cli/CensusVerb.h"

#include "app/cli/Arguments.h"
#include "app/cli/Console.h"
#include "core/poker/Answers.h"
#include "core/poker/Census.h"

namespace katascope {
namespace {

const std::vector<OptionSpec>& censusOptions() {
  static const std::vector<OptionSpec> options{
      {"cards", "the size of a hand", {{"5", ""}, {"7", ""}}},
      {"ace-low", "whether A-2-3-4-5 is a straight", {{"yes", ""}, {"no", ""}}}};
  return options;
}

Result<ExitCode> runCensus(const Arguments& arguments, Console& console) {
  if (!arguments.words().empty()) {
    return refuse(quote(arguments.words().front()) +
                  " has no use here. Give --cards 5 or --cards 7.");
  }
  Options given;
  for (const OptionSpec& option : censusOptions()) {
    if (const auto value = arguments.value(option.key)) {
      given[option.key] = *value;
    }
  }
  return completeOptions(censusOptions(), given).map([&](const Options& options) {
    using namespace poker;
    const HandSize size = isChosen(options, "cards", "7") ? HandSize::Seven : HandSize::Five;
    const Census census = *takeCensus({size, Rules::from(options).aceLow});
    console.write(arguments.has("json") ? jsonOf(census) : tableOf(census));
    return ExitCode::Done;
  });
}

} // namespace

Verb censusVerb() {
  Verb verb{.name = "census",
            .forms = {"[--cards 5|7] [--json]"},
            .summary = "count every poker hand by category",
            .flags = {{"json", "", "print one JSON object"}},
            .run = runCensus};
  for (const OptionSpec& option : censusOptions()) {
    verb.flags.push_back({option.key, listValues(option, "|"), option.label});
  }
  return verb;
}

} // namespace katascope
