#include "app/system/Process.h"

#include "app/system/ProcessTree.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

#include <unistd.h>

#include <cstring>
#include <iostream>

namespace katascope {
namespace {

using check::Ending;

constexpr std::string_view guardFlag = "--guard-children";

// A session of its own marks a process's family, and keeps the terminal's signals from it.
void startInOwnSession(QProcess& process, const QString& program, const QStringList& arguments) {
  process.setChildProcessModifier([] { ::setsid(); });
  process.start(program, arguments);
}

std::string whyNotStarted(const ProcessRequest& request, const QProcess& process) {
  const QString& program = request.arguments.front();
  QFile file(QDir(request.folder).absoluteFilePath(program));
  if (!program.contains(u'/')) {
    const QString found = QStandardPaths::findExecutable(program);
    if (found.isEmpty()) {
      return file.exists() ? "it is not on the PATH. Put ./ or its interpreter before it"
                           : "there is no such program on the PATH";
    }
    file.setFileName(found);
  }
  const QFileInfo info(file);
  if (!info.isFile()) {
    return info.isDir() ? "it is a folder" : "there is no such file";
  }
  if (!info.isExecutable()) {
    return "it is not executable. Put its interpreter before it, such as python3";
  }
  const QByteArray first = file.open(QFile::ReadOnly) ? file.readLine(200) : QByteArray(1, '\0');
  if (first.startsWith("#!")) {
    return "the interpreter in its first line, " +
           quote(first.chopped(first.endsWith('\n') ? 1 : 0).toStdString()) + ", cannot be started";
  }
  return first.contains('\0')
             ? process.errorString().toStdString()
             : "it has no #! line to name its interpreter. Put that before it, such as python3";
}

check::Run runToTheEnd(QProcess& process, const ProcessRequest& request) {
  constexpr int pollMilliseconds = 15;
  const auto leader = static_cast<pid_t>(process.processId());
  check::Run run;
  const auto end = [&](Ending ending) {
    run.ending = run.ending == Ending::Exited ? ending : run.ending;
    killProcessTree(leader);
  };
  const auto keep = [&](std::string& text, const QByteArray& more) {
    if (text.size() + more.size() > check::maxOutputBytes) {
      end(Ending::Flooded);
    } else {
      text.append(more.constData(), more.size());
    }
  };
  QObject::connect(&process, &QProcess::readyReadStandardOutput,
                   [&] { keep(run.output, process.readAllStandardOutput()); });
  QObject::connect(&process, &QProcess::readyReadStandardError,
                   [&] { keep(run.errors, process.readAllStandardError()); });
  QElapsedTimer clock;
  clock.start();
  process.write(request.input.data(), std::ssize(request.input));
  process.closeWriteChannel();
  while (process.state() != QProcess::NotRunning) {
    const bool finished = process.waitForFinished(pollMilliseconds);
    run.seconds = static_cast<double>(clock.elapsed()) / 1000;
    if (request.isStopped()) {
      end(Ending::Stopped);
    } else if (finished || run.seconds >= request.seconds) {
      end(finished ? Ending::Exited : Ending::TimedOut);
    }
  }
  process.disconnect();
  if (run.ending == Ending::Exited && process.exitStatus() == QProcess::CrashExit) {
    run.ending = Ending::Signalled;
    run.signal = ::strsignal(process.exitCode());
  } else if (run.ending == Ending::Exited) {
    run.exitCode = process.exitCode();
  }
  return run;
}

} // namespace

ProcessRunner::ProcessRunner() {
  startInOwnSession(guard_, QCoreApplication::applicationFilePath(),
                    {QString::fromUtf8(guardFlag.data())});
}

ProcessRunner::~ProcessRunner() {
  guard_.kill();
  guard_.waitForFinished();
}

Result<check::Run> ProcessRunner::run(const ProcessRequest& request) {
  if (!request.folder.isEmpty() && !QFileInfo(request.folder).isDir()) {
    return refuse("The working folder " + quote(request.folder.toStdString()) + " does not exist.");
  }
  QProcess process;
  process.setWorkingDirectory(request.folder);
  startInOwnSession(process, request.arguments.front(), request.arguments.mid(1));
  tellGuard(process.processId());
  Result<check::Run> result =
      process.waitForStarted(-1)
          ? Result<check::Run>(runToTheEnd(process, request))
          : refuse("Cannot start " + quote(request.arguments.front().toStdString()) + ": " +
                   whyNotStarted(request, process) + ".");
  tellGuard(0);
  return result;
}

void ProcessRunner::tellGuard(qint64 leader) {
  if (guard_.waitForStarted()) {
    guard_.write(QByteArray::number(leader) + '\n');
    guard_.waitForBytesWritten();
  }
}

void becomeGuardIfAsked(int argc, char** argv) {
  if (argc != 2 || argv[1] != guardFlag) {
    return;
  }
  pid_t leader = 0;
  for (pid_t told = 0; std::cin >> told;) {
    leader = told;
  }
  if (leader > 1) {
    killProcessTree(leader);
  }
  std::_Exit(0);
}

} // namespace katascope
