#include "app/system/Tools.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <windows.h>

namespace katascope {
namespace {

using namespace Qt::StringLiterals;

/// The one in Git's bin, which puts find and the other tools on the PATH before it starts.
QString shellOfGit() {
  QStringList folders;
  if (const QString git = QStandardPaths::findExecutable(u"git"_s); !git.isEmpty()) {
    folders << QFileInfo(git).path() + u"/../bin"_s << QFileInfo(git).path() + u"/../../bin"_s;
  }
  folders << qEnvironmentVariable("ProgramFiles") + u"/Git/bin"_s
          << qEnvironmentVariable("LOCALAPPDATA") + u"/Programs/Git/bin"_s;
  const QString own = QStandardPaths::findExecutable(u"sh"_s, folders);
  return own.isEmpty() ? QStandardPaths::findExecutable(u"sh"_s) : own;
}

/// That shell splits its command line by rules of its own, and expands what is not in quotes.
QString quotedForShell(QString word) {
  return u'"' + word.replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s) + u'"';
}

} // namespace

Result<void> setCommand(QProcess& process, const QStringList& arguments) {
  process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* start) {
    start->flags |= CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP;
  });
  const QString& program = arguments.front();
  if (program != u"sh") {
    // Windows would look from this process's folder.
    const bool isPath = QDir::fromNativeSeparators(program).contains(u'/');
    process.setProgram(isPath ? QDir(process.workingDirectory()).absoluteFilePath(program)
                              : program);
    process.setArguments(arguments.mid(1));
    return {};
  }
  process.setProgram(shellOfGit());
  if (process.program().isEmpty()) {
    return refuse("Commands run in the sh of Git for Windows, which was not found. To install it: "
                  "winget install Git.Git");
  }
  QStringList words = arguments.mid(1);
  std::ranges::transform(words, words.begin(), quotedForShell);
  process.setNativeArguments(words.join(u' '));
  return {};
}

QString pythonName() {
  return u"python"_s;
}

QString pythonInEnvironment() {
  return u"Scripts/python.exe"_s;
}

QString pythonWithPygments() {
  return pythonName();
}

bool isMachineCode(const QString& path) {
  QFile file(path.endsWith(u".exe", Qt::CaseInsensitive) ? path : path + u".exe"_s);
  return !QFileInfo(path).fileName().contains(QRegularExpression(u"^(python|node|java)"_s)) &&
         file.open(QFile::ReadOnly) && file.read(2) == "MZ";
}

// C:\a\b, C:\\a\\b in a quoted string, and the shell's /c/a/b.
QString withPlainPaths(QString text, const QString& folder) {
  const bool hasDrive = folder.mid(1, 2) == u":/";
  QStringList parts = folder.split(u'/');
  std::ranges::transform(parts, parts.begin(),
                         [](const QString& part) { return QRegularExpression::escape(part); });
  if (hasDrive) {
    parts.front() = u"(?:%1:|/%1)"_s.arg(folder.front());
  }
  const QRegularExpression spelled(parts.join(uR"([\\/]{1,2})"_s) +
                                       uR"(((?:[\\/]{1,2}[^\s\\/:"'<>|]+)*))"_s,
                                   QRegularExpression::CaseInsensitiveOption);
  QString plain;
  qsizetype end = 0;
  for (const QRegularExpressionMatch& found : spelled.globalMatch(text)) {
    plain += text.mid(end, found.capturedStart() - end) + folder +
             found.captured(1).replace(uR"(\\)"_s, u"/"_s).replace(u'\\', u'/');
    end = found.capturedEnd();
  }
  return end == 0 ? std::move(text) : plain + text.mid(end);
}

} // namespace katascope
