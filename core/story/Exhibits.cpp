#include "core/story/Exhibits.h"

#include <algorithm>

namespace katascope::story {

Lines linesOfVersion(const Lines& all, const std::string& name) {
  constexpr std::string_view buildsOn = "using namespace ";
  Lines lines;
  auto line = std::ranges::find(all, "namespace " + name + " {");
  while (line != all.end() && ++line != all.end() && *line != "} // namespace " + name) {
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
