#include "app/models/check/CommandRunner.h"

#include "app/system/Process.h"

#include <algorithm>

namespace katascope {

Result<check::Runner> runnerFor(Command command, const check::Checker& checker,
                                std::function<bool()> isStopped) {
  const std::string placeholder = "{}";
  const bool takesArgument =
      std::find(command.words.begin() + 1, command.words.end(), placeholder) != command.words.end();
  if (takesArgument && checker.casesPerRun() > 1) {
    return refuse("This kata gives many cases in a run, so they come on standard input alone. Take "
                  "the {} out of the command.");
  }
  return [=, command = std::move(command),
          isStopped = std::move(isStopped)](const std::string& input, double seconds) {
    ProcessRequest request{command.words, command.folder, input + '\n', seconds, isStopped};
    std::replace(request.arguments.begin() + 1, request.arguments.end(), placeholder, input);
    return runProcess(request).map([&](check::Run run) {
      run.ignoredInput = run.ignoredInput && !takesArgument;
      return run;
    });
  };
}

} // namespace katascope
