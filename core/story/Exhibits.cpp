#include "core/story/Exhibits.h"

#include <algorithm>

namespace katascope::story {

Lines linesOfVersion(const Lines& all, const std::string& name) {
  constexpr std::string_view buildsOn = "using namespace ";
  Lines lines;
  const auto head = std::ranges::find(all, "namespace " + name + " {");
  const auto end = std::find(head, all.end(), "} // namespace " + name);
  for (auto line = std::ranges::next(head, 1, end); line != end; ++line) {
    if (line->starts_with(buildsOn)) {
      lines =
          linesOfVersion(all, line->substr(buildsOn.size(), line->size() - buildsOn.size() - 1));
    } else {
      lines.push_back(*line);
    }
  }
  return lines;
}

const Version* Exhibits::versionAt(const Story& story, Step step) const {
  const auto& choice = story.at(step).exhibit;
  const auto version = choice ? versions.find(choice->version) : versions.end();
  if (version == versions.end()) {
    return nullptr;
  }
  // A copy of the story may have been given other code, which Try it would not be running.
  const Files files = filesAt(story, step);
  const auto shown = files.find(codeFile);
  return shown != files.end() && shown->second->lines == version->second.lines ? &version->second
                                                                               : nullptr;
}

} // namespace katascope::story
