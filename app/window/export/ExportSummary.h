#pragma once

#include "app/export/Request.h"
#include "app/slides/BuiltSlide.h"

namespace katascope {

/// What the request will give, such as "26 pages", or why it will be refused. Only the last slide
/// is at hand, so the length of a talk or of an input with several parts is not told.
Result<QString> summaryOf(const ExportRequest& request, const BuiltSlide& last);

} // namespace katascope
