#pragma once

#include "core/kata/Diagnostic.h"

#include <QString>

namespace katascope::running {

struct ProjectFile {
  enum class Kind { Plain, Executable, Link };

  /// A relative path, in whatever bytes its maker chose.
  std::string name;
  /// Of a link, its target.
  std::string bytes{};
  Kind kind = Kind::Plain;
};

/// Every file of one commit or chapter, shown or not.
using Project = std::vector<ProjectFile>;

/// Into a folder that is empty. Refuses a name that would lead out of it.
Result<void> writeProject(const Project& project, const QString& folder);

/// `*` stands for any text, and `**/` for any folders or none. A pattern without a slash also
/// matches a file of that name in any folder.
bool matchesGlob(const std::string& pattern, const std::string& name);

} // namespace katascope::running
