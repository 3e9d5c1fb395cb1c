#include "tests/support/Program.h"

#include "tests/support/Paths.h"

#include <QFile>
#include <QProcess>

#include <stdexcept>

namespace katascope::test {

QProcessEnvironment headlessEnvironment() {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  for (const QString& name : QStringList{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
    environment.remove(name);
  }
  return environment;
}

ProgramRun runCommand(const QString& program, const QStringList& arguments,
                      const QByteArray& input) {
  constexpr int patience = 240'000;
  QProcess process;
  process.setProcessEnvironment(headlessEnvironment());
  process.start(program, arguments);
  process.write(input);
  process.closeWriteChannel();
  const bool ended =
      process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
  return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
          QString::fromUtf8(process.readAllStandardError())};
}

ProgramRun runProgram(const QStringList& arguments, const QByteArray& input) {
  return runCommand(programPath(), arguments, input);
}

QString writeFile(const QString& path, const QByteArray& bytes) {
  QFile file(path);
  if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size()) {
    throw std::runtime_error("Cannot write " + path.toStdString());
  }
  return path;
}

QByteArray readFile(const QString& path) {
  QFile file(path);
  if (!file.open(QFile::ReadOnly)) {
    throw std::runtime_error("Cannot read " + path.toStdString());
  }
  return file.readAll();
}

} // namespace katascope::test
