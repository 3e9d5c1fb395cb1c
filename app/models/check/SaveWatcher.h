#pragma once

#include <QDateTime>
#include <QTimer>

#include <optional>
#include <utility>

namespace katascope {

/// Says when a file has been saved. It looks at the path and not at one file, so the file need not
/// exist yet, and it or its folders may be replaced.
class SaveWatcher : public QObject {
  Q_OBJECT

public:
  explicit SaveWatcher(QObject* parent = nullptr);

  /// An empty path ends the watch.
  void watch(const QString& path);

signals:
  void saved();

private:
  /// Nothing while there is no file.
  using Stamp = std::optional<std::pair<QDateTime, qint64>>;

  Stamp stamp() const;
  void look();

  QString path_;
  Stamp announced_;
  Stamp latest_;
  // QFileSystemWatcher loses a path for good when any folder on the way to it is deleted.
  QTimer timer_{this};
};

} // namespace katascope
