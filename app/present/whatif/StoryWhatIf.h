#pragma once

#include "app/present/whatif/WhatIf.h"

namespace katascope {

class StoryPanel;

/// A story as its own page has it: a chapter's code answers any input, and the stage can be
/// clicked.
class StoryWhatIf final : public WhatIf {
public:
  /// `asks` says that the room is still to guess the lights to come.
  StoryWhatIf(const StorySpec& spec, Step step, bool asks, bool reducedMotion);

  void edit() override;

private:
  StoryPanel* panel_;
};

} // namespace katascope
