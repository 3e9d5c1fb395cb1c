#pragma once

#include "core/kata/Diagnostic.h"

#include <QProcess>

namespace katascope {

/// Gives the process its program and arguments, after its working folder, and keeps it apart from
/// the terminal. "sh" is a POSIX shell on every system, and a refusal says how to get one.
Result<void> setCommand(QProcess& process, const QStringList& arguments);

/// What a command calls Python.
QString pythonName();
/// Its path in a virtual environment.
QString pythonInEnvironment();
/// The one that is most likely to have Pygments.
QString pythonWithPygments();

/// Whether gdb could follow it.
bool isMachineCode(const QString& path);

/// Spells each path in or below this folder as Qt does, however a tool has printed it.
QString withPlainPaths(QString text, const QString& folder);

} // namespace katascope
