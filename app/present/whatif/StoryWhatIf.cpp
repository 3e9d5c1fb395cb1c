#include "app/present/whatif/StoryWhatIf.h"

#include "app/input/StoryPanel.h"
#include "app/input/TrialBox.h"
#include "app/slides/StoryParts.h"

namespace katascope {

StoryWhatIf::StoryWhatIf(const StorySpec& spec, Step step, bool asks, bool reducedMotion) {
  const StoryParts parts = assembleStory(spec, this);
  parts.model->playback().seek(step);
  if (asks) {
    parts.widget->hideLightsToCome();
  }
  panel_ = new StoryPanel(*parts.model, 2);
  furnish(panel_, parts.widget, parts.model->playback(), reducedMotion);
}

void StoryWhatIf::edit() {
  if (panel_->trialBox().isVisible()) {
    panel_->trialBox().edit();
  }
}

} // namespace katascope
