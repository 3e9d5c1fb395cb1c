#pragma once

#include "app/running/runners/FoundTest.h"

namespace katascope::running {

/// TAP, with its subtests and YAML blocks. Lines of other output are passed over.
FoundTests readTap(const QStringList& lines);

/// What `cargo test`, `go test -v` and `python3 -m unittest -v` print.
FoundTests readVerboseOutput(const QStringList& lines);

/// Refuses XML that is not well formed.
Result<FoundTests> readJUnit(const QByteArray& xml);

} // namespace katascope::running
