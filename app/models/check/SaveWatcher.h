#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace katascope {

/// Says when a file has been saved, also by an editor that replaces the file with a new one.
class SaveWatcher : public QObject {
  Q_OBJECT

public:
  explicit SaveWatcher(QObject* parent = nullptr);

  /// An empty path ends the watch.
  void watch(const QString& path);

signals:
  void saved();

private:
  using Stamp = std::pair<QDateTime, qint64>;

  Stamp stamp() const;
  void look();

  QString path_;
  Stamp seen_;
  QFileSystemWatcher watcher_{this};
  /// One save is often several changes.
  QTimer settling_{this};
};

} // namespace katascope
