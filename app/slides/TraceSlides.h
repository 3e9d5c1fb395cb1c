#pragma once

#include "app/models/SlideSpec.h"
#include "widgets/trace/TraceSlide.h"

namespace katascope {

/// Refuses a trace whose kata, options or input this version cannot read.
Result<std::shared_ptr<const TraceSlide>> traceSlideOf(const TraceSpec& spec);

} // namespace katascope
