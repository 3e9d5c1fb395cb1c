#include "app/cli/KataArguments.h"
#include "app/cli/StandardStreams.h"
#include "app/cli/Verb.h"
#include "app/files/Decoding.h"
#include "app/system/Terminal.h"
#include "core/kata/Text.h"
#include "core/kata/json/Json.h"

namespace katascope {
namespace {

Result<KataArguments> withStandardInput(const Arguments& arguments, StandardStreams& streams) {
  return KataArguments::from(arguments).map([&](KataArguments given) {
    if (!given.source) {
      if (standardInputIsTerminal()) {
        streams.warn({"No input was given, so it is read from the keyboard. End it with " +
                      endOfInputKeys() + "."});
      }
      given.source = standardInput();
    }
    return given;
  });
}

Result<SolvedInputPtr> solveAndReport(const KataArguments& given, StandardStreams& streams) {
  return given.input().and_then([&](const KataInput& input) {
    return given.kata->info.solve(input).map([&](SolvedInputPtr solvedInput) {
      report(*solvedInput, streams);
      return solvedInput;
    });
  });
}

Result<ExitCode> runSolve(const Arguments& arguments, StandardStreams& streams) {
  const auto given = withStandardInput(arguments, streams);
  if (!given) {
    return Failure(given.error());
  }
  if (const auto stream = given->kata->info.stream) {
    // Whoever feeds a line at a time gets each answer before the next line is waited for.
    const InputSource flushing{[&](std::span<char> buffer) -> Result<std::size_t> {
                                 if (!streams.flush()) {
                                   return refuse("The rest of the input was not read.");
                                 }
                                 return given->source->read(buffer);
                               },
                               given->source.value().size};
    stream(decoded(flushing), given->options, arguments.format(), streams);
    return ExitCode::Done;
  }
  return solveAndReport(*given, streams).map([&](const SolvedInputPtr& solvedInput) {
    solvedInput->print(streams, arguments.format());
    return ExitCode::Done;
  });
}

std::string codeOf(const CodePointer& pointer) {
  return std::string(
      trim(pointer.listing->lines().at(pointer.listing->lineOf(pointer.mark).value())));
}

std::string stepAsJson(const SolvedInput& solved, Step step, std::optional<int> part) {
  const Explanation explanation = solved.explain(step);
  Json json{{"step", step.index},
            {"text", explanation.caption},
            {"variables", Json::object()},
            {"code", Json::array()},
            {"picture", solved.pictureAt(step)}};
  for (const Variable& variable : explanation.variables) {
    json["variables"][variable.name] = variable.value;
  }
  for (const CodePointer& pointer : explanation.code) {
    json["code"].push_back(codeOf(pointer));
  }
  if (part) {
    json["part"] = *part + 1;
  }
  return jsonLine(json);
}

std::string stepAsText(Step step, const Explanation& explanation, bool explained) {
  std::string text = std::to_string(step.index) + ". " + explanation.caption + '\n';
  if (explained) {
    for (const CodePointer& pointer : explanation.code) {
      text += "     > " + codeOf(pointer) + '\n';
    }
    for (const Variable& variable : explanation.variables) {
      text += "     " + variable.name + ": " + variable.value + '\n';
    }
  }
  return text;
}

void printSteps(const SolvedInput& whole, const Arguments& arguments, StandardStreams& streams) {
  const bool json = arguments.format() == AnswerFormat::Json;
  for (int part = 0; part < whole.partCount() && streams.canWrite(); ++part) {
    streams.write(part > 0 && !json ? "\n" : "");
    const SolvedInputPtr solvedInput = whole.part(part);
    const auto numbered = whole.partCount() > 1 ? std::optional(part) : std::nullopt;
    for (Step step; step.index < solvedInput->stepCount() && streams.canWrite();
         step = step.next()) {
      streams.write(json ? stepAsJson(*solvedInput, step, numbered)
                         : stepAsText(step, solvedInput->explain(step), arguments.has("explain")));
    }
  }
}

Result<ExitCode> runSteps(const Arguments& arguments, StandardStreams& streams) {
  return withStandardInput(arguments, streams)
      .and_then([&](const KataArguments& given) { return solveAndReport(given, streams); })
      .map([&](const SolvedInputPtr& solvedInput) {
        printSteps(*solvedInput, arguments, streams);
        return ExitCode::Done;
      });
}

} // namespace

Verb solveVerb() {
  return {.name = "solve",
          .forms = {"KATA [INPUT] [--json]"},
          .summary = "print the answer",
          .flags = {{"json", "", "print one JSON object a line"}},
          .takesKata = true,
          .run = runSolve};
}

Verb stepsVerb() {
  return {.name = "steps",
          .forms = {"KATA [INPUT] [--json]"},
          .summary = "print each step's caption",
          .flags = {{"json", "", "print one JSON object a line, with variables and code"},
                    {"explain", "", "add each step's line of code and variables"}},
          .takesKata = true,
          .run = runSteps};
}

} // namespace katascope
