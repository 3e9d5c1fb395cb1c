#include "widgets/controls/FileElseText.h"

#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace katascope {
namespace {

QString localFileIn(const QMimeData& data) {
  return data.urls().value(0).toLocalFile();
}

} // namespace

bool holdsFileOrText(const QMimeData& data) {
  return data.hasText() || !localFileIn(data).isEmpty();
}

std::optional<QString> openFileElseText(QWidget& target, const QMimeData& data) {
  const QString path = localFileIn(data);
  if (path.isEmpty()) {
    return data.hasText() ? std::optional(data.text()) : std::nullopt;
  }
  for (QWidget* widget = &target; widget != nullptr; widget = widget->parentWidget()) {
    if (auto* opener = dynamic_cast<FileOpener*>(widget)) {
      opener->openFile(path);
      break;
    }
  }
  return std::nullopt;
}

} // namespace katascope
