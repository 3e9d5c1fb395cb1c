#include "app/running/tracing/Tracers.h"

#include "app/files/Files.h"
#include "app/files/ScratchFolder.h"
#include "app/system/Tools.h"
#include "core/trace/Log.h"
#include "core/trace/TraceFile.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace katascope::running {
namespace {

using namespace Qt::StringLiterals;

bool isShellLine(const ProcessRequest& request) {
  return request.arguments.size() > 2 && request.arguments[0] == u"sh" &&
         request.arguments[1] == u"-c";
}

bool names(const ProcessRequest& request, const QString& pattern) {
  return request.arguments.join(u' ').contains(QRegularExpression(pattern));
}

/// A compiled program of the user's, and no interpreter.
bool isCompiled(const QString& word, const QString& folder) {
  static const QRegularExpression foreign(
      uR"(^/(usr|s?bin)/|/(python|pypy|node|java|ruby|perl|php|(ba|da|z)?sh)[\d.]*$)"_s);
  return word.contains(u'/') && !word.contains(foreign) &&
         isMachineCode(QDir(folder).absoluteFilePath(word));
}

/// Puts gdb before the compiled program that the command starts, if it starts one.
bool addGdb(ProcessRequest& request) {
  const QString gdb = uR"(gdb -q -nx -batch -x "$KATASCOPE_TRACERS/gdb/tracer.py" --args )"_s;
  if (!isShellLine(request)) {
    if (!isCompiled(request.arguments.front(), request.folder)) {
      return false;
    }
    request.arguments =
        QStringList{u"sh"_s, u"-c"_s, u"exec "_s + gdb + uR"("$@")"_s, u"sh"_s} + request.arguments;
    return true;
  }
  static const QRegularExpression program(uR"((?:^|[;&|(]|\bexec )\s*([^\s;&|()<>]+))"_s);
  QString& line = request.arguments[2];
  for (const QRegularExpressionMatch& found : program.globalMatch(QString(line))) {
    if (isCompiled(found.captured(1), request.folder)) {
      line.insert(found.capturedStart(1), gdb);
      return true;
    }
  }
  return false;
}

void prepend(QProcessEnvironment& environment, const QString& name, const QString& value,
             QChar gap) {
  const QString known = environment.value(name);
  environment.insert(name, known.isEmpty() ? value : value + gap + known);
}

/// Says whether one may fit, and what to advise if there are no events.
std::pair<bool, std::string> addTracer(ProcessRequest& request, QProcessEnvironment& environment,
                                       const QString& tracers) {
  if (addGdb(request)) {
    if (QStandardPaths::findExecutable(u"gdb"_s).isEmpty()) {
      return {false, "To follow a compiled program line by line, install gdb. On Debian or Ubuntu: "
                     "sudo apt install gdb."};
    }
    return {true,
            "The program has no debug information, or its sources are not where it was built. "
            "To follow its lines, build it with -g and without optimising."};
  }
  const std::string others = "Lines are followed in Python, JavaScript, Java, C++ and Rust, so "
                             "this program's answer is only played.";
  if (names(request, uR"(\b(clojure|clj|lein)\b)"_s)) {
    return {false, others};
  }
  if (names(request, uR"((^|[\s/;&|(])java\s)"_s)) {
    request.arguments = QStringList{u"java"_s, u"-XX:TieredStopAtLevel=1"_s, u"-XX:+UseSerialGC"_s,
                                    tracers + u"/java/Tracer.java"_s} +
                        request.arguments;
    return {true, "To follow Java line by line, use a JDK of version 11 or later, and start in a "
                  "folder that holds the sources."};
  }
  // These two load their tracers themselves, so a script or a wrapper may start them.
  prepend(environment, u"PYTHONPATH"_s, tracers + u"/python"_s, QDir::listSeparator());
  prepend(environment, u"NODE_OPTIONS"_s, uR"(--require "%1/node/tracer.cjs")"_s.arg(tracers),
          u' ');
  return {true, names(request, uR"(\bcargo run\b)"_s)
                    ? "To follow its lines, give the program that Cargo builds, in target/debug."
                    : others};
}

Result<void> writeTracers(const QDir& folder) {
  const QDir embedded(u":/tracers"_s);
  for (QDirIterator files(embedded.path(), QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();) {
    const QString source = files.next();
    const QString path = folder.filePath(embedded.relativeFilePath(source));
    if (!QDir().mkpath(QFileInfo(path).path()) || !QFile::copy(source, path)) {
      return refuse("Cannot write a tracer into " + quote(folder.path().toStdString()) + ".");
    }
  }
  return {};
}

} // namespace

Result<TracedRun> runTraced(ProcessRequest request, const QStringList& hidden) {
  const auto scratch = ScratchFolder::make();
  if (const auto ready =
          scratch.and_then([](const auto& made) { return writeTracers(made->path()); });
      !ready) {
    return Failure(ready.error());
  }
  const QString tracers = (*scratch)->path();
  const QString events = tracers + u"/events"_s;
  const QString printed = tracers + u"/printed"_s;
  QProcessEnvironment environment =
      request.environment.value_or(QProcessEnvironment::systemEnvironment());
  const auto [fits, advice] = addTracer(request, environment, tracers);
  if (!fits) {
    return TracedRun{.advice = advice};
  }
  for (const auto& [name, value] : {std::pair{u"KATASCOPE_TRACERS"_s, tracers},
                                    {u"KATASCOPE_EVENTS"_s, events},
                                    {u"KATASCOPE_PRINTED"_s, printed},
                                    {u"KATASCOPE_HIDDEN"_s, hidden.join(u'\n')},
                                    {u"PYTHONUNBUFFERED"_s, u"1"_s},
                                    {u"PYTHONDONTWRITEBYTECODE"_s, u"1"_s}}) {
    environment.insert(name, value);
  }
  request.environment = environment;
  request.arguments =
      QStringList{u"sh"_s, u"-c"_s, uR"(exec "$@" >>"$KATASCOPE_PRINTED" 2>&1)"_s, u"sh"_s} +
      request.arguments;
  constexpr qint64 mostEvents = 2 * trace::maxTraceBytes;
  const IsCancelled isCancelled = request.isStopped;
  request.isStopped = [&] {
    return isCancelled() || QFileInfo(events).size() > mostEvents ||
           std::cmp_greater(QFileInfo(printed).size(), check::maxOutputBytes);
  };
  return runProcess(request).and_then([&,
                                       words = advice](const check::Run& run) -> Result<TracedRun> {
    if (isCancelled()) {
      return readingCancelled();
    }
    return TracedRun{bytesAt(events, mostEvents).toStdString(),
                     bytesAt(printed, check::maxOutputBytes).toStdString(),
                     run.ending == check::Ending::TimedOut || run.ending == check::Ending::Stopped,
                     words};
  });
}

} // namespace katascope::running
