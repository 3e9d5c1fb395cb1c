#include "core/story/Exhibits.h"

namespace katascope::story {

const Version* Exhibits::versionAt(const Story& story, Step step) const {
  const auto& choice = story.at(step).exhibit;
  const auto version = choice ? versions.find(choice->version) : versions.end();
  if (version == versions.end()) {
    return nullptr;
  }
  // A copy of the story may have been given other code, which Try it would not be running.
  const Files files = filesAt(story, step);
  const auto shown = files.find(codeFile);
  return shown != files.end() && shown->second->lines == version->second.listing.lines()
             ? &version->second
             : nullptr;
}

} // namespace katascope::story
