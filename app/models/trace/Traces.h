#pragma once

#include "core/kata/InputSource.h"
#include "core/trace/Trace.h"

#include <QString>

namespace katascope {

/// Whether the name ends in .trace.
bool isTraceFile(const QString& path);

/// A refusal names the file. These two may take seconds.
Result<trace::SharedTrace> readTraceFile(const QString& path, const IsCancelled& isCancelled = {});
trace::SharedTrace coloured(trace::Trace trace, const IsCancelled& isCancelled);

} // namespace katascope
