#pragma once

#include "app/background/Background.h"
#include "app/system/FileTree.h"
#include "app/window/talk/TalkDocument.h"

#include <QTimer>

#include <set>

namespace katascope {

class StoryController;

/// Knows where the talk's copies of stories came from, and tells when one is out of date. A path is
/// kept in the user's settings, and never in the talk.
class StoryCopies : public QObject {
  Q_OBJECT

public:
  StoryCopies(TalkDocument& talk, StoryController& stories);

  /// The slide has been made of what was on the stage.
  void noteTaken(const SlideSpec& staged, const SlideSpec& slide);
  /// The titles of those that are out of date.
  QStringList staleTitles() const;
  /// Puts the newer stories into every slide, as one edit.
  void update();

signals:
  void changed();

private:
  struct Original {
    std::optional<FileStatus> status{};
    SharedStory story{};
  };

  struct Findings {
    /// By path, so that a file is read once.
    std::map<QString, Original> originals{};
    /// By the copy that is out of date.
    std::map<SharedStory, SharedStory> newer{};
  };

  void noteOrigin(const SharedStory& copy, const QString& path);
  void check();
  void takeNewer();

  TalkDocument& talk_;
  StoryController& stories_;
  /// The digests of the copies of the story that is open, which may have no file.
  std::set<QString> ofOpenStory_;
  Findings findings_;
  QTimer soon_{this};
  bool updatesWhenChecked_ = false;
  Background checking_{this};
};

} // namespace katascope
