#pragma once

#include "core/kata/Diagnostic.h"

#include <functional>
#include <span>

namespace katascope {

class Arguments;
class StandardStreams;

enum class ExitCode { Done = 0, CheckFailed = 1, BadInput = 2 };

struct Flag {
  /// Without the dashes.
  std::string name;
  /// Such as "N". Empty for a switch.
  std::string value;
  std::string help;
  char letter = 0;
};

struct Verb {
  /// How much of Qt is started for it.
  enum class Needs {
    Nothing,
    EventLoop,
    /// Fonts, painting and widgets, with no display and a scale factor of 1.
    Offscreen,
    Display,
  };

  /// Empty for the bare command.
  std::string name;
  /// What may follow the name, a line for each form.
  std::vector<std::string> forms;
  std::string summary;
  std::vector<Flag> flags{};
  /// Adds --file and every kata's options to its flags.
  bool takesKata = false;
  Needs needs = Needs::Nothing;
  /// A refusal is printed, and exits with BadInput.
  std::function<Result<ExitCode>(const Arguments& arguments, StandardStreams& streams)> run{};
  /// Ends its help.
  std::string notes{};
  /// For a verb that needs a display only with some arguments.
  bool (*opensWindow)(const Arguments& arguments) = nullptr;

  std::vector<Flag> allFlags() const;
};

/// In the order of the help. The first is the bare command.
std::span<const Verb> allVerbs();

Verb bareVerb();
Verb showVerb();
Verb solveVerb();
Verb stepsVerb();
/// Those that katas declare for themselves, such as poker's census.
std::vector<Verb> kataVerbs();
Verb storyVerb();
Verb recordVerb();
Verb presentVerb();
Verb verifyVerb();
Verb exportVerb();
Verb checkVerb();
Verb startVerb();
Verb watchVerb();
Verb traceVerb();
Verb challengeVerb();
Verb dojoVerb();

} // namespace katascope
