#include "app/cli/CommandLine.h"

#include "app/background/Background.h"
#include "app/cli/Arguments.h"
#include "app/cli/Help.h"
#include "app/cli/StandardStreams.h"
#include "app/system/Display.h"

#include <QApplication>
#include <QFile>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace katascope {
namespace {

constexpr const char* noDisplay =
    "This opens a window, and there is no display to open it on. Only show, present, the bare "
    "command, and trace or dojo without -o or --json need one.";

/// Qt aborts when the display that the environment names cannot be reached.
void exitWithoutDisplay(QtMsgType type, const QMessageLogContext& /*context*/,
                        const QString& message) {
  if (type == QtFatalMsg) {
    StandardStreams().fail({noDisplay});
    std::_Exit(static_cast<int>(ExitCode::BadInput));
  }
  std::fprintf(stderr, "%s\n", qPrintable(message));
}

/// Outside a desktop session, Qt remarks that there is no runtime folder, or no UTF-8 locale.
/// Nothing here needs either.
void ignoreMissingDesktop(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                          const QString& message) {
  if (!message.startsWith(u"QStandardPaths:") && !message.startsWith(u"Detected locale")) {
    std::fprintf(stderr, "%s\n", qPrintable(message));
  }
}

template <typename Application>
std::unique_ptr<QCoreApplication> startApplication(int& argc, char** argv,
                                                   QtMessageHandler whileStarting) {
  const QtMessageHandler usual = qInstallMessageHandler(whileStarting);
  auto application = std::make_unique<Application>(argc, argv);
  qInstallMessageHandler(usual);
  return application;
}

/// Qt sees none of the arguments, or it would take --style for its own.
Result<std::unique_ptr<QCoreApplication>> startQt(Verb::Needs needs, char** argv) {
  static int argc = 1;
  switch (needs) {
  case Verb::Needs::Nothing:
    return nullptr;
  case Verb::Needs::EventLoop:
    return startApplication<QCoreApplication>(argc, argv, ignoreMissingDesktop);
  case Verb::Needs::Offscreen:
    paintWithoutDisplay();
    for (const char* variable : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"}) {
      qunsetenv(variable);
    }
    return startApplication<QApplication>(argc, argv, ignoreMissingDesktop);
  case Verb::Needs::Display:
    break;
  }
  if (!hasDisplay()) {
    return refuse(noDisplay);
  }
  return startApplication<QApplication>(argc, argv, exitWithoutDisplay);
}

Result<const Verb*> findVerb(const std::vector<std::string>& given) {
  const std::string first = given.empty() ? "" : given.front();
  const auto named = std::ranges::find(allVerbs(), first, &Verb::name);
  if (named != allVerbs().end()) {
    return &*named;
  }
  if (std::error_code ignored; first.starts_with('-') || std::filesystem::exists(first, ignored)) {
    return &allVerbs().front();
  }
  return refuse(quote(first) + " is neither a verb nor a file. katascope --help lists the verbs.");
}

Result<ExitCode> dispatch(const std::vector<std::string>& given, char** argv,
                          StandardStreams& streams) {
  if (given.size() == 1 && given.front() == "--version") {
    streams.write("katascope " + QCoreApplication::applicationVersion().toStdString() + '\n');
    return ExitCode::Done;
  }
  return findVerb(given).and_then([&](const Verb* verb) {
    return Arguments::parse(std::span(given).subspan(verb->name.empty() ? 0 : 1), verb->allFlags())
        .and_then([&](const Arguments& arguments) -> Result<ExitCode> {
          if (arguments.has("help")) {
            streams.write(helpFor(*verb));
            return ExitCode::Done;
          }
          const bool opens = verb->opensWindow != nullptr && verb->opensWindow(arguments);
          const auto application = startQt(opens ? Verb::Needs::Display : verb->needs, argv);
          return application ? verb->run(arguments, streams) : Failure(application.error());
        });
  });
}

} // namespace

ExitCode runCommandLine(int argc, char** argv) {
  StandardStreams streams;
  Result<ExitCode> result;
  try {
    result = dispatch({argv + 1, argv + argc}, argv, streams);
  } catch (const std::exception& thrown) {
    result = internalFault(thrown);
  }
  if (!result) {
    streams.fail(result.error());
  }
  streams.flush();
  return streams.hasFailed() ? ExitCode::BadInput : *result;
}

} // namespace katascope
