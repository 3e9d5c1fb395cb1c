#pragma once

#include "app/katas/Kata.h"
#include "app/models/story/StoryModel.h"
#include "app/window/ModePage.h"

namespace katascope {

/// A story, a chapter at a time. Another story gets another page.
class StoryPage : public ModePage {
  Q_OBJECT

public:
  /// With the kata's first story. For a kata without one, a page that says so.
  static ModePage* create(const Kata& kata, Preferences& preferences);

  /// The kata's other stories are offered beside this one.
  StoryPage(const StorySpec& spec, const Kata& kata, Preferences& preferences);

  story::StoryModel& model() const { return *model_; }

  std::optional<SlideSpec> stagedSlide() const override;
  void showSlide(const SlideSpec& spec, std::optional<Step> step) override;
  void store() override;

private:
  void addNotes();
  void offerOtherStories(const Kata& kata);
  QString chapterKey() const;
  void toggleComparison();
  void copyCode();

  StorySpec spec_;
  story::StoryModel* model_ = nullptr;
};

} // namespace katascope
