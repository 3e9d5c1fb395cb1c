#pragma once

#include "app/models/talk/Talk.h"
#include "core/kata/json/JsonFields.h"

// The key "stories" of a talk file, which holds users' own stories by name.
namespace katascope {

using TalkStories = std::vector<StorySpec>;

/// A fault goes to the fields, and names the story.
TalkStories readTalkStories(JsonFields& talk, Warnings& warnings);

/// Users' own, as often as slides show them, and then the spare ones.
TalkStories storiesIn(const Talk& talk);

/// The same for two stories exactly if a talk would hold them alike. Safe on any thread.
QString digestOf(const SharedStory& story);

/// A talk's stories as they are written: each once, under a name that no other has.
class NamedStories {
public:
  explicit NamedStories(const Talk& talk);

  bool isEmpty() const { return written_.empty(); }
  std::string nameOf(const StorySpec& story) const {
    return story.opened ? names_.at(story.opened) : story.story.toStdString();
  }
  /// Puts them at the end of the text of a talk file, where they leave the slides easy to find.
  std::string addedTo(std::string talk) const;

private:
  std::map<SharedStory, std::string> names_;
  std::vector<std::pair<std::string, std::shared_ptr<const std::string>>> written_;
};

} // namespace katascope
