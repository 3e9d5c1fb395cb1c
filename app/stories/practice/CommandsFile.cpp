#include "app/stories/practice/CommandsFile.h"

#include "app/files/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace katascope::practice {
namespace {

QString digestOf(const std::vector<std::string>& texts) {
  QCryptographicHash hash(QCryptographicHash::Sha256);
  for (const std::string& text : texts) {
    hash.addData(QByteArray::number(QString::fromStdString(text).size()) + ':' +
                 QByteArray::fromStdString(text));
  }
  return QString::fromLatin1(hash.result().toHex());
}

QString approvalKeyOf(const QString& folder) {
  return QStringLiteral("practice/approved/") +
         digestOf({QDir(folder).canonicalPath().toStdString()});
}

QString approvalOf(const Commands& commands) {
  std::vector lines{commands.build, commands.test, commands.solve};
  if (!commands.serve.empty()) {
    lines.push_back(commands.serve);
  }
  return digestOf(lines);
}

} // namespace

Result<Commands> readCommandsIn(const QString& folder) {
  const QString path = QDir(folder).filePath(commandsName);
  return readTextFile(path).and_then([&](const std::string& text) {
    return story::parseCommands(text).map_error(
        [&](const Diagnostic& fault) { return inFile(path, fault); });
  });
}

Result<void> saveCommandsIn(const QString& folder, const Commands& commands) {
  return saveFile(QDir(folder).filePath(commandsName), writeCommands(commands));
}

bool hasCommandsIn(const QString& folder) {
  return QDir(folder).exists(commandsName);
}

bool isApproved(const QString& folder, const Commands& commands) {
  return QSettings().value(approvalKeyOf(folder)).toString() == approvalOf(commands);
}

void storeApproval(const QString& folder, const Commands& commands) {
  QSettings().setValue(approvalKeyOf(folder), approvalOf(commands));
}

} // namespace katascope::practice
