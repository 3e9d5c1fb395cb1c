#pragma once

#include "core/check/Checker.h"

#include <QString>

namespace katascope {

struct CasesFile {
  std::shared_ptr<const check::Checker> checker;
  std::string text;
};

/// A refusal names the file, the case and the cause.
Result<CasesFile> readCasesFile(const QString& path);

} // namespace katascope
