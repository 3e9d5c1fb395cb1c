#include "app/models/dojo/DojoModel.h"

#include <QFile>

namespace katascope {

DojoModel::DojoModel(QObject* parent) : QObject(parent) {
  using namespace std::chrono_literals;
  settling_.setSingleShot(true);
  settling_.setInterval(50ms);
  // A folder on a network tells nothing of what other machines write.
  polling_.setInterval(2s);
  for (const auto changed :
       {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
    connect(&watcher_, changed, this, [this] {
      if (!settling_.isActive()) {
        settling_.start();
      }
    });
  }
  connect(&settling_, &QTimer::timeout, this, &DojoModel::reread);
  connect(&polling_, &QTimer::timeout, this, &DojoModel::reread);
}

void DojoModel::open(const QStringList& paths) {
  reading_.cancel();
  files_ = DojoFiles(paths);
  isOpening_ = true;
  polling_.start();
  reread();
  emit changed();
}

void DojoModel::take(const std::vector<StorySpec>& stories) {
  specs_ = stories;
  rows_.clear();
  std::ranges::transform(stories, std::back_inserter(rows_), dojoRowOf);
  emit changed();
}

void DojoModel::reread() {
  if (reading_.isBusy()) {
    settling_.start();
    return;
  }
  reading_.start([files = files_](Job& job) { return files.reread(job.cancellation()); },
                 [this](const Result<DojoFiles>& files) { adopt(files); });
}

void DojoModel::adopt(const Result<DojoFiles>& files) {
  files_ = files.value_or(files_);
  const Warnings warnings = files ? files_.warnings() : Warnings{files.error()};
  const QStringList known = watcher_.files() + watcher_.directories();
  QStringList fresh = files_.watched();
  fresh.removeIf([&](const QString& path) { return known.contains(path) || !QFile::exists(path); });
  if (!fresh.isEmpty()) {
    watcher_.addPaths(fresh);
  }
  const bool isSame =
      rows_ == files_.rows() &&
      std::ranges::equal(warnings, warnings_, {}, &Diagnostic::message, &Diagnostic::message);
  if (std::exchange(isOpening_, false) || !isSame) {
    specs_ = files_.specs();
    rows_ = files_.rows();
    warnings_ = warnings;
    emit changed();
  }
}

} // namespace katascope
