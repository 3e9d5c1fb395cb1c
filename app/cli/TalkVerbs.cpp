#include "app/cli/Arguments.h"
#include "app/cli/StandardStreams.h"
#include "app/cli/Verb.h"
#include "app/files/Files.h"
#include "app/present/Rehearsal.h"
#include "app/slides/Talks.h"
#include "app/window/MainWindow.h"
#include "app/window/PageStack.h"
#include "app/window/talk/TalkController.h"

#include <QApplication>
#include <QFile>

namespace katascope {
namespace {

Result<QString> talkPathIn(const Arguments& arguments) {
  return pathFromArgument(arguments.words().front());
}

/// Prints the warnings, so the reading comes back without them.
Result<TalkReading> talkIn(const Arguments& arguments, StandardStreams& streams) {
  if (arguments.words().size() != 1) {
    return refuse("Name one talk, such as talk.kata.");
  }
  Job job;
  auto reading =
      talkPathIn(arguments).and_then([&](const QString& path) { return openTalk(path, job); });
  if (!reading) {
    return reading;
  }
  if (reading->talk.slides.empty()) {
    return refuse(quote(arguments.words().front()) + " has no slides.");
  }
  streams.warnOfAll(std::exchange(reading->warnings, {}));
  return reading;
}

Result<ExitCode> runPresent(const Arguments& arguments, StandardStreams& streams) {
  const auto countdown =
      Countdown::from(QString::fromStdString(arguments.value("until").value_or("")));
  if (!countdown) {
    return Failure(countdown.error());
  }
  return talkIn(arguments, streams).map([&](const TalkReading& reading) {
    // The main window waits behind the show, so that Esc has somewhere to keep the place.
    MainWindow window;
    window.pages().restore();
    window.talks().document().adopt(reading, *talkPathIn(arguments));
    window.show();
    window.talks().setInWindows(arguments.has("windows"));
    window.talks().setLooping(arguments.has("loop"));
    window.talks().setCountdown(*countdown);
    QTimer::singleShot(0, window.talks().presentAction(), &QAction::trigger);
    QApplication::exec();
    return ExitCode::Done;
  });
}

Result<ExitCode> runVerify(const Arguments& arguments, StandardStreams& streams) {
  return talkIn(arguments, streams).map([&](const TalkReading& reading) {
    Rehearsal rehearsal(reading.talk, fullSlide);
    QEventLoop loop;
    QObject::connect(&rehearsal, &Rehearsal::slideChecked, &loop, [&](const SlideReport& report) {
      streams.write(QStringLiteral("%1 slide %2 (%3): %4\n")
                        .arg(report.passed() ? u"ok  " : u"FAIL", QString::number(report.index + 1),
                             report.title, report.summary())
                        .toStdString());
      streams.flush();
    });
    QObject::connect(&rehearsal, &Rehearsal::finished, &loop, &QEventLoop::quit);
    loop.exec();
    streams.write(arguments.has("length") ? rehearsal.length().toStdString() + '\n' : "");
    return rehearsal.failures() == 0 ? ExitCode::Done : ExitCode::CheckFailed;
  });
}

} // namespace

Verb presentVerb() {
  return {
      .name = "present",
      .forms = {"FILE.kata [--loop] [--windows]"},
      .summary = "present a talk",
      .flags = {{"loop", "", "play it unattended, over and over"},
                {"windows", "", "use two ordinary windows, for a video call"},
                {"until", "T", "count down on the console, to a time (14:30) or for minutes (25)"}},
      .needs = Verb::Needs::Display,
      .run = runPresent};
}

Verb verifyVerb() {
  return {.name = "verify",
          .forms = {"FILE.kata"},
          .summary = "rehearse a talk through the real presenter",
          .flags = {{"length", "", "also estimate how long the talk takes"}},
          .needs = Verb::Needs::Offscreen,
          .run = runVerify};
}

} // namespace katascope
