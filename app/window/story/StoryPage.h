#pragma once

#include "app/katas/Kata.h"
#include "app/models/story/StoryModel.h"
#include "app/window/ModePage.h"

namespace katascope {

/// A kata's story, a chapter at a time.
class StoryPage : public ModePage {
  Q_OBJECT

public:
  /// For a kata without a story, a page that says so.
  static ModePage* create(const Kata& kata, Preferences& preferences);

  story::StoryModel& model() const { return *model_; }

  std::optional<SlideSpec> stagedSlide() const override;
  void showSlide(const SlideSpec& spec, std::optional<Step> step) override;
  void store() override;

protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

private:
  StoryPage(const Kata& kata, Preferences& preferences);

  QString chapterKey() const;
  void toggleComparison();
  void copyCode();

  QString id_;
  story::StoryModel* model_ = nullptr;
};

} // namespace katascope
