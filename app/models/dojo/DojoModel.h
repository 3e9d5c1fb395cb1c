#pragma once

#include "app/background/Background.h"
#include "app/stories/DojoFiles.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace katascope {

/// The stories of a board. Those that are files are followed as they change, off the GUI thread.
class DojoModel : public QObject {
  Q_OBJECT

public:
  explicit DojoModel(QObject* parent = nullptr);

  /// As DojoFiles takes them.
  void open(const QStringList& paths);
  /// For stories that are at hand, such as a talk's.
  void take(const std::vector<StorySpec>& stories);

  const std::vector<StorySpec>& specs() const { return specs_; }
  const std::vector<story::SharedRow>& rows() const { return rows_; }
  const Warnings& warnings() const { return warnings_; }
  bool isFollowing() const { return polling_.isActive(); }
  /// It has not been read yet.
  bool isOpening() const { return isOpening_; }

signals:
  void changed();

private:
  void reread();
  void adopt(const Result<DojoFiles>& files);

  DojoFiles files_;
  std::vector<StorySpec> specs_;
  std::vector<story::SharedRow> rows_;
  Warnings warnings_;
  bool isOpening_ = false;
  QFileSystemWatcher watcher_{this};
  QTimer settling_{this};
  QTimer polling_{this};
  Background reading_{this};
};

} // namespace katascope
