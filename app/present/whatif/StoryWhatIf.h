#pragma once

#include "app/present/whatif/WhatIf.h"

namespace katascope {

class StoryPanel;

/// A story as its own page has it: a chapter's code answers any input, and the stage can be
/// clicked.
class StoryWhatIf final : public WhatIf {
public:
  StoryWhatIf(const StorySpec& spec, Step step, bool reducedMotion);

  void edit() override;

private:
  StoryPanel* panel_;
};

} // namespace katascope
