#include "app/running/Process.h"

#include "app/system/Tools.h"

#include <QDir>
#include <QStandardPaths>

namespace katascope {
namespace {

using check::Ending;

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

double secondsOn(const QElapsedTimer& clock) {
  return static_cast<double>(clock.elapsed()) / 1000;
}

} // namespace

Process::~Process() {
  if (isUnderWay_) {
    end(Ending::Stopped);
    process_.waitForFinished();
  }
}

Result<void> Process::start() {
  if (!request_.folder.isEmpty() && !QFileInfo(request_.folder).isDir()) {
    return refuse("The working folder " + quote(request_.folder.toStdString()) +
                  " does not exist.");
  }
  process_.setWorkingDirectory(request_.folder);
  if (request_.environment) {
    process_.setProcessEnvironment(*request_.environment);
  }
  QObject::connect(&process_, &QProcess::readyReadStandardOutput,
                   [this] { keep(run_.output, process_.readAllStandardOutput()); });
  QObject::connect(&process_, &QProcess::readyReadStandardError,
                   [this] { keep(run_.errors, process_.readAllStandardError()); });
  if (auto known = setCommand(process_, request_.arguments); !known) {
    return known;
  }
  if (request_.owner == ProcessRequest::Owner::User) {
    family_.emplace(process_);
  } else {
    process_.start();
  }
  if (!process_.waitForStarted(-1)) {
    return refuse("Cannot start " + quote(request_.arguments.front().toStdString()) + ": " +
                  whyNotStarted(request_, process_) + ".");
  }
  isUnderWay_ = true;
  clock_.start();
  write(request_.input);
  return {};
}

void Process::write(std::string_view bytes) {
  if (process_.state() == QProcess::Running) {
    process_.write(QByteArrayView(bytes).toByteArray());
  }
}

bool Process::waitUntil(const std::function<bool()>& isEnough, double seconds) {
  constexpr int pollMilliseconds = 15;
  QElapsedTimer waited;
  waited.start();
  while (process_.state() != QProcess::NotRunning) {
    if (request_.isStopped()) {
      end(Ending::Stopped);
    } else if (run_.ending == Ending::Exited && isEnough()) {
      return true;
    } else if (secondsOn(waited) >= seconds) {
      end(Ending::TimedOut);
    }
    // Each also reads both streams, and notices the end.
    hasWrittenAll() ? process_.waitForReadyRead(pollMilliseconds)
                    : process_.waitForBytesWritten(pollMilliseconds);
    run_.seconds = secondsOn(clock_);
  }
  if (isUnderWay_) {
    end(request_.isStopped() ? Ending::Stopped : Ending::Exited);
    isUnderWay_ = false;
    family_.reset();
    if (run_.ending == Ending::Exited && process_.exitStatus() == QProcess::CrashExit) {
      run_.ending = Ending::Signalled;
      run_.signal = crashOf(process_);
    } else if (run_.ending == Ending::Exited) {
      run_.exitCode = process_.exitCode();
    }
  }
  return false;
}

check::Run Process::finish() {
  process_.closeWriteChannel();
  waitUntil([] { return false; }, request_.seconds);
  return std::move(run_);
}

void Process::keep(std::string& text, const QByteArray& more) {
  const bool isUsers = request_.owner == ProcessRequest::Owner::User;
  if (isUsers && text.size() + more.size() > check::maxOutputBytes) {
    end(Ending::Flooded);
    return;
  }
  text.append(more.constData(), more.size());
  if (isUsers && transcript_.size() < 2 * check::maxOutputBytes) {
    transcript_.append(more.constData(), more.size());
  }
}

void Process::end(Ending ending) {
  run_.ending = run_.ending == Ending::Exited ? ending : run_.ending;
  if (family_) {
    family_->kill();
  } else {
    process_.kill();
  }
}

Result<check::Run> runProcess(ProcessRequest request) {
  Process process(std::move(request));
  return process.start().map([&] { return process.finish(); });
}

} // namespace katascope
