#pragma once

#include "app/background/Background.h"
#include "app/export/Request.h"

namespace katascope {

struct Exported {
  QStringList files;
  Warnings warnings;
};

/// Writes the files, on any thread, and reports to the job. Whatever can be refused is refused
/// before anything is painted. After a refusal, a failure or a cancel, the disk is as it was.
Result<Exported> runExport(const ExportRequest& request, Job& job);

} // namespace katascope
