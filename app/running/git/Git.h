#pragma once

#include "core/check/Run.h"
#include "core/kata/InputSource.h"

#include <QStringList>

#include <set>

namespace katascope::running {

/// Runs git so that it fetches nothing and starts no program that a repository names.
Result<check::Run> runGit(const QString& folder, const QStringList& arguments, std::string input,
                          const IsCancelled& isCancelled);

/// Those of the files that git would ignore. The folder need not be in a repository: `scratch` is
/// then where one is made up.
std::set<std::string> ignoredAmong(const std::vector<std::string>& names, const QString& folder,
                                   const QString& scratch, const IsCancelled& isCancelled);

} // namespace katascope::running
