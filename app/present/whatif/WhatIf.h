#pragma once

#include "app/models/Playback.h"
#include "app/models/talk/ShowPosition.h"
#include "app/models/talk/Talk.h"
#include "widgets/stage/StageView.h"

#include <QScrollArea>

namespace katascope {

/// A detour from the talk, with a model of its own. This is the panel that the presenter types in,
/// and stage() is for the audience.
class WhatIf : public QScrollArea {
  Q_OBJECT

public:
  /// On a story's slide it runs that chapter's code, and on any other a kata.
  static std::unique_ptr<WhatIf> from(const Talk& talk, ShowPosition place, bool reducedMotion);
  ~WhatIf() override;

  StageView& stage() const { return *stage_; }
  Playback& playback() const { return *playback_; }
  /// Gives the input box the keyboard.
  virtual void edit() = 0;

signals:
  /// The picture or its moment has changed.
  void changed();
  void finished();

protected:
  /// The stage is already joined to its model.
  void furnish(QWidget* panel, StageView* stage, Playback& playback, bool reducedMotion);

private:
  StageView* stage_ = nullptr;
  Playback* playback_ = nullptr;
};

} // namespace katascope
