#pragma once

#include "app/models/talk/Countdown.h"
#include "app/models/talk/ShowPosition.h"

#include <QPersistentModelIndex>

#include <memory>

namespace katascope {

class PageStack;
class Preferences;
class Presenter;
class TalkDocument;
struct Talk;

/// Starts and ends the window's shows, and keeps the place between them.
class ShowLauncher : public QObject {
  Q_OBJECT

public:
  enum class From { WhereItWasLeft, Start, SelectedSlide };
  struct Manner {
    bool inWindows = false;
    bool looping = false;
    Countdown countdown{};
  };

  ShowLauncher(TalkDocument& document, PageStack& pages, const Preferences& preferences);
  ~ShowLauncher() override;

  /// Null between shows.
  Presenter* presenter() const { return presenter_.get(); }

  /// Presents the talk, or what is on the stage if the talk has no slides.
  void present(From from, Manner manner);
  /// Presents the practice or the board in front, and follows it as it changes.
  void presentLive(Manner manner);
  /// Presents another talk, such as the tour, and leaves the window as it is.
  void presentOther(const Talk& talk);
  void end();

private:
  Bookmark bookmarkFor(From from) const;
  /// `keepPlace` is called when the show ends.
  void launch(const Talk& talk, Manner manner, const Bookmark& start,
              std::function<void(ShowPosition)> keepPlace);

  TalkDocument& document_;
  PageStack& pages_;
  const Preferences& preferences_;
  std::unique_ptr<Presenter> presenter_;
  std::function<void(ShowPosition)> keepPlace_;
  Bookmark bookmark_;
  RoomTimers liveTimers_;
  /// Follows the bookmark's slide while the talk is edited.
  QPersistentModelIndex marked_;
};

} // namespace katascope
