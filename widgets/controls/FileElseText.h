#pragma once

#include <QStringList>

#include <optional>

class QImage;
class QMimeData;
class QWidget;

namespace katascope {

/// A widget that opens the files and images that are pasted or dropped anywhere inside it.
class FileOpener {
public:
  virtual ~FileOpener() = default;
  virtual void openFile(const QString& path) = 0;
  /// Several at once.
  virtual void openFiles(const QStringList& paths) { openFile(paths.front()); }
  virtual void openImage(const QImage& /*image*/) {}
};

bool holdsFileOrText(const QMimeData& data);

/// Decides what a paste or a drop means. A local file or an image goes to the nearest FileOpener
/// round the widget. Else the text is returned, if there is any.
std::optional<QString> openFileElseText(QWidget& target, const QMimeData& data);

} // namespace katascope
