#include "app/export/OutputName.h"

#include <QDir>
#include <QRegularExpression>

namespace katascope {
namespace {

const QRegularExpression& placeholder() {
  static const QRegularExpression pattern(QStringLiteral("%(?:0([1-9]))?d"));
  return pattern;
}

} // namespace

OutputName::OutputName(const QString& path)
    : folder_(path.left(path.lastIndexOf(u'/') + 1)), name_(path.mid(folder_.size())) {}

bool OutputName::isSeries() const {
  return name_.contains(placeholder());
}

QString OutputName::pathOf(int number, int page) const {
  QString name = name_;
  for (QRegularExpressionMatch found; name.contains(placeholder(), &found);) {
    name.replace(found.capturedStart(), found.capturedLength(),
                 QString::number(number).rightJustified(found.captured(1).toInt(), u'0') +
                     (page > 1 ? u'-' + QString::number(page) : QString()));
  }
  return folder_ + name;
}

QStringList OutputName::existing() const {
  if (!isSeries()) {
    return QFileInfo(folder_ + name_).isFile() ? QStringList{name_} : QStringList();
  }
  QStringList pieces = name_.split(placeholder());
  for (QString& piece : pieces) {
    piece = QRegularExpression::escape(piece);
  }
  return QDir(folder_)
      .entryList(QDir::Files | QDir::Hidden)
      .filter(QRegularExpression(QRegularExpression::anchoredPattern(pieces.join(u"\\d+(-\\d+)?")),
                                 QRegularExpression::CaseInsensitiveOption));
}

} // namespace katascope
