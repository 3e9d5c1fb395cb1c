#pragma once

#include "app/katas/Kata.h"
#include "app/models/story/StoryModel.h"
#include "app/window/ModePage.h"

class QComboBox;
class QLabel;

namespace katascope {

/// A story, a chapter at a time. Another story gets another page.
class StoryPage : public ModePage {
  Q_OBJECT

public:
  /// With the kata's first story. For a kata without one, a page that says so.
  static ModePage* create(const Kata& kata, Preferences& preferences);

  /// The kata's other stories are offered beside this one, and so is the user's own, if any.
  StoryPage(const StorySpec& spec, const Kata& kata, Preferences& preferences,
            const std::optional<StorySpec>& usersOwn = std::nullopt);

  const StorySpec& spec() const { return spec_; }
  /// The one that is offered, which may be the one that is shown.
  const std::optional<StorySpec>& usersOwn() const { return usersOwn_; }

  story::StoryModel& model() const { return *model_; }

  std::optional<SlideSpec> stagedSlide() const override;
  void showSlide(const SlideSpec& spec, std::optional<Step> step) override;
  void store() override;
  void replaceStory(const SharedStory& before, const StorySpec& edited, Step step) override;
  void setTalkOpen(bool open) override;

signals:
  void editRequested();
  void recordRequested();
  void directed(katascope::Step chapter, const katascope::story::Direction& show);

protected:
  Result<AskPanel::Source> askSource() const override;
  void askAfresh() override;

private:
  StorySpec offeredAt(int index) const;
  void addNotes();
  void showNotes();
  void addButtons();
  void offerOtherStories(const Kata& kata);
  QString chapterKey() const;
  void toggleComparison();
  /// Asks first.
  void stepThrough();
  /// That of the chapter, or else the last.
  void showChallenge();
  void copyCode();
  void carryOn(const Kata& kata);

  StorySpec spec_;
  std::optional<StorySpec> usersOwn_;
  /// Of the chapter that a talk's slide sets beside this story's.
  std::optional<StorySpec> comparedStory_;
  /// Those of the library that the box offers.
  QStringList names_;
  QComboBox* stories_ = nullptr;
  QLabel* notes_ = nullptr;
  QWidget* directing_ = nullptr;
  /// The user has agreed to run these.
  std::optional<story::Commands> agreed_;
  bool isTalkOpen_ = false;
  story::StoryModel* model_ = nullptr;
};

} // namespace katascope
