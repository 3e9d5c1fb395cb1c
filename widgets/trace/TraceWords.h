#pragma once

#include "widgets/trace/TraceScene.h"

namespace katascope {

/// What the step's line did, or at the end the verdict.
QString captionOf(const trace::Trace& trace, const TraceScene& scene, Step step);

} // namespace katascope
