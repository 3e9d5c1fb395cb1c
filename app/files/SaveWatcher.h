#pragma once

#include "app/background/Background.h"

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

#include <optional>

namespace katascope {

/// Says when something has been saved. It need not exist yet, and it or its folder may be replaced.
class SaveWatcher : public QObject {
  Q_OBJECT

public:
  struct Look {
    /// It changes when what is watched does. Nothing while that is not there.
    std::optional<std::size_t> stamp{};
    /// The same for files that a run itself may be the cause of.
    std::size_t logStamp = 0;
    /// The files and folders where such a change would show. Editors replace files, so both count.
    QStringList paths{};
  };

  explicit SaveWatcher(QObject* parent = nullptr);

  /// `look` is called now, and then off this thread whenever the system tells of a change.
  void watch(std::function<Look()> look);
  void stop();

signals:
  void saved();
  void logged();

private:
  void lookSoon();
  void follow(const QStringList& paths);

  std::function<Look()> look_;
  Look announced_;
  QFileSystemWatcher system_{this};
  QSet<QString> refused_;
  QTimer timer_{this};
  QElapsedTimer waited_;
  Background looking_{this};
};

} // namespace katascope
