#pragma once

#include "app/models/story/StoryModel.h"
#include "widgets/story/StoryWidget.h"

namespace katascope {

/// A story's model and widget, joined by their signals and slots.
struct StoryParts {
  story::StoryModel* model = nullptr;
  story::StoryWidget* widget = nullptr;
};

/// The parts belong to `owner`.
StoryParts assembleStory(const StorySpec& spec, QWidget* owner);

} // namespace katascope
