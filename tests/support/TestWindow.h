#pragma once

#include "app/window/MainWindow.h"
#include "app/window/PageStack.h"
#include "tests/support/Controls.h"
#include "widgets/stage/StageView.h"

namespace katascope::test {

/// The real main window, open and active at 1024 x 700.
class TestWindow : public MainWindow {
public:
  enum class Start { Afresh, FromSettings };

  /// Clicks the tab with this title, if one is given.
  explicit TestWindow(const QString& kataTab = {}, Start start = Start::Afresh);

  StageView& stage() const { return *pages().page()->stage(); }
  Playback& playback() const { return *pages().page()->playback(); }

  /// Types over the input, then presses Esc to return to the stage.
  void enter(const QString& input);
  /// Lets the motion under way end, without waiting for real time.
  void settle() const;
  /// Settles, repaints, and gives the text on the stage.
  const TextLog& shown() const;
};

} // namespace katascope::test
