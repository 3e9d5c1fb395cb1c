#include "app/running/CommandRunner.h"

#include "core/kata/Utf8.h"

#include <algorithm>

namespace katascope {

Result<Launcher> launcherOf(const Command& command, const check::Checker& checker,
                            const IsCancelled& isStopped) {
  const QString placeholder = QStringLiteral("{}");
  QStringList words;
  for (const std::string& word : command.words) {
    if (!utf8::isValid(word)) {
      return refuse("The word " + quote(word) + " of the command is not UTF-8.");
    }
    words << QString::fromStdString(word);
  }
  if (words.indexOf(placeholder, 1) > 0 && checker.casesPerRun() > 1) {
    return refuse("This kata gives many cases in a run, so they come on standard input alone. Take "
                  "the {} out of the command.");
  }
  return [=](const std::string& input, double seconds) {
    ProcessRequest request{words, command.folder, input + '\n', seconds, isStopped};
    std::replace(request.arguments.begin() + 1, request.arguments.end(), placeholder,
                 QString::fromStdString(input));
    return request;
  };
}

Result<check::Report> runCheckOn(const Command& command, const check::Checker& checker,
                                 const check::Settings& settings, const check::Observer& observer,
                                 const IsCancelled& isStopped) {
  return launcherOf(command, checker, isStopped).and_then([&](const Launcher& launch) {
    const auto runner = [&](const std::string& input, double seconds) {
      return runProcess(launch(input, seconds));
    };
    return check::runCheck(checker, runner, settings, observer);
  });
}

} // namespace katascope
