#pragma once

#include "app/running/projects/Project.h"
#include "core/story/Story.h"

namespace katascope::running {

/// Decides which of a project's files a story shows, and remembers the others for a warning.
class ShownFiles {
public:
  /// Whether it is worth reading, to judge by what a listing tells.
  bool mayShow(const std::string& name, ProjectFile::Kind kind, std::size_t size);
  /// Null if it is not text, or is too long.
  story::SharedCode codeOf(const std::string& name, std::string_view bytes);

  Warnings warnings() const;

private:
  bool leaveOut(const std::string& name, const std::string& why);

  /// By the reason.
  std::map<std::string, std::set<std::string>> leftOut_;
  std::set<std::string> damaged_;
};

} // namespace katascope::running
