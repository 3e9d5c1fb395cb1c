#pragma once

#include <QProcessEnvironment>
#include <QStringList>

namespace katascope::test {

struct ProgramRun {
  /// -1 if it crashed or hung.
  int exitCode = -1;
  QString output;
  QString errors;
};

/// This process's environment, less anything that names a display.
QProcessEnvironment headlessEnvironment();

/// Runs any program to its end, with no display.
ProgramRun runCommand(const QString& program, const QStringList& arguments,
                      const QByteArray& input = {});

/// Runs the katascope that was built with these tests.
ProgramRun runProgram(const QStringList& arguments, const QByteArray& input = {});

/// Returns the path.
QString writeFile(const QString& path, const QByteArray& bytes);
QByteArray readFile(const QString& path);

} // namespace katascope::test
