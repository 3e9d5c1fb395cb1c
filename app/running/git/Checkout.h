#pragma once

#include "app/running/git/Repository.h"

#include <set>

namespace katascope::running {

struct Checkout {
  Project files;
  /// What the commit has and this clone lacks, as a sentence. Empty if it is whole.
  std::string lack{};
};

/// A commit's files as `git checkout` would give them: with their line ends, their large files and
/// their submodules. It runs no filter and fetches nothing.
Result<Checkout> checkOut(const Repository& repository, const std::string& commit);

/// Those of the files that the commit's .gitignore files would ignore.
std::set<std::string> ignoredAt(const Repository& repository, const std::string& commit,
                                const std::vector<std::string>& names);

} // namespace katascope::running
