#include "app/models/check/SaveWatcher.h"

#include <QFileInfo>

namespace katascope {

SaveWatcher::SaveWatcher(QObject* parent) : QObject(parent) {
  timer_.setInterval(std::chrono::milliseconds(100));
  connect(&timer_, &QTimer::timeout, this, &SaveWatcher::look);
}

void SaveWatcher::watch(const QString& path) {
  path_ = path;
  announced_ = latest_ = stamp();
  path.isEmpty() ? timer_.stop() : timer_.start();
}

SaveWatcher::Stamp SaveWatcher::stamp() const {
  const QFileInfo file(path_);
  return file.isFile() ? Stamp({file.metadataChangeTime(), file.size()}) : std::nullopt;
}

// One save is often several changes, so the file must stand still from one look to the next.
void SaveWatcher::look() {
  const Stamp before = std::exchange(latest_, stamp());
  if (latest_ == before && std::exchange(announced_, latest_) != latest_ && latest_) {
    emit saved();
  }
}

} // namespace katascope
