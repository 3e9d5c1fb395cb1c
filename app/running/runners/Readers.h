#pragma once

#include "app/running/runners/FoundTest.h"
#include "app/running/runners/Runner.h"
#include "core/kata/Diagnostic.h"

namespace katascope::running {

/// TAP, with its subtests and YAML blocks. Other lines are taken for prints.
Findings readTap(const QStringList& lines);

/// What a runner prints as it goes.
Findings readConsole(const Console& console, const QStringList& lines);

/// Refuses XML that is not well formed.
Result<Findings> readJUnit(const QByteArray& xml);

/// The report of Jest or of RSpec.
Result<Findings> readJsonReport(const QByteArray& json);

} // namespace katascope::running
