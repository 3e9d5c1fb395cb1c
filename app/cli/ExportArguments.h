#pragma once

#include "app/cli/Arguments.h"
#include "app/export/Request.h"

namespace katascope {

class AnswerSink;

/// What the words and flags of `export` ask for. It reads the input, and warns of flags that make
/// no difference.
Result<ExportRequest> exportRequestFrom(const Arguments& arguments, AnswerSink& sink);

} // namespace katascope
