#pragma once

#include <QTimer>

#include <functional>
#include <optional>

namespace katascope {

/// Says when something has been saved. It looks at paths and not at files, so they need not exist
/// yet, and they or their folders may be replaced.
class SaveWatcher : public QObject {
  Q_OBJECT

public:
  /// It changes when what is watched does. Nothing while that is not there.
  using Stamp = std::optional<std::size_t>;

  explicit SaveWatcher(QObject* parent = nullptr);

  void watch(std::function<Stamp()> stamp);
  /// An empty path ends the watch.
  void watchFile(const QString& path);
  void stop() { timer_.stop(); }

signals:
  void saved();

private:
  void look();

  std::function<Stamp()> stamp_;
  Stamp announced_;
  Stamp latest_;
  // QFileSystemWatcher loses a path for good when any folder on the way to it is deleted.
  QTimer timer_{this};
};

} // namespace katascope
