#pragma once

#include "app/katas/Kata.h"
#include "app/models/talk/ShowPosition.h"
#include "app/models/talk/Talk.h"
#include "widgets/controls/FileElseText.h"

#include <QScrollArea>

namespace katascope {

class InputPanel;

/// A detour from the talk: a kata with its own model, on a copy of a slide's input. This is the
/// panel that the presenter types in, and stage() is for the audience.
class WhatIf : public QScrollArea, public FileOpener {
  Q_OBJECT

public:
  /// Starts from the slide at this place. A slide with no input borrows that of its own kata's
  /// nearest slide, or of the nearest slide that has any.
  WhatIf(const Talk& talk, ShowPosition place, bool reducedMotion);
  ~WhatIf() override;

  KataWidget& stage() const { return *parts_.widget; }
  Playback& playback() const { return parts_.model->playback(); }
  /// The same picture, for the console. Null until the input has been solved.
  const std::shared_ptr<const Slide>& mirror() const { return mirror_; }
  /// Gives the input box the keyboard.
  void edit();

  /// Only an input: the show must go on.
  void openFile(const QString& path) override;

signals:
  /// The picture or its moment has changed.
  void changed();
  void finished();

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  void showSolvedInput(const SolvedInputPtr& solvedInput, bool fresh);

  KataSpec spec_;
  KataParts parts_;
  InputPanel* panel_;
  std::shared_ptr<const Slide> mirror_;
  std::optional<Step> openingStep_;
  bool reducedMotion_;
};

} // namespace katascope
