#include "app/system/Tools.h"

#include <QFile>

#include <unistd.h>

namespace katascope {

Result<void> setCommand(QProcess& process, const QStringList& arguments) {
  process.setProgram(arguments.front());
  process.setArguments(arguments.mid(1));
  process.setChildProcessModifier([] { ::setsid(); });
  return {};
}

QString pythonName() {
  return QStringLiteral("python3");
}

QString pythonInEnvironment() {
  return QStringLiteral("bin/python");
}

// The first on the PATH may be a user's own.
QString pythonWithPygments() {
  return QStringLiteral(KATASCOPE_PYTHON);
}

bool isMachineCode(const QString& path) {
  QFile file(path);
  return file.open(QFile::ReadOnly) && file.read(4) == "\177ELF";
}

QString withPlainPaths(QString text, const QString& /*folder*/) {
  return text;
}

} // namespace katascope
