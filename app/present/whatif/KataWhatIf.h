#pragma once

#include "app/katas/Kata.h"
#include "app/present/whatif/WhatIf.h"
#include "widgets/controls/FileElseText.h"

namespace katascope {

class InputPanel;

/// A kata on a copy of a slide's input. A slide with none borrows that of the nearest that has.
class KataWhatIf final : public WhatIf, public FileOpener {
public:
  KataWhatIf(const Talk& talk, ShowPosition place, bool reducedMotion);

  void edit() override;
  /// Only an input: the show must go on.
  void openFile(const QString& path) override;

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  KataModel* model_;
  InputPanel* panel_;
  std::optional<Step> openingStep_;
};

} // namespace katascope
