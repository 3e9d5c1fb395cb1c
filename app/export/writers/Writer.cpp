#include "app/export/writers/Writer.h"

#include "app/files/Files.h"

#include <QRegularExpression>

namespace katascope {

QString resourceText(const QString& name) {
  return QString::fromStdString(readTextFile(QStringLiteral(":/") + name).value());
}

QString withoutControls(QString words) {
  static const QRegularExpression controls(
      QStringLiteral(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])"));
  return words.replace(controls, QChar(QChar::ReplacementCharacter));
}

} // namespace katascope
