#include "core/trace/Trace.h"

namespace katascope::trace {

const TraceStep& Trace::at(Step step) const {
  static const TraceStep none;
  return step < closing() ? steps[step.index] : none;
}

std::string_view Trace::sourceOf(const TraceStep& step) const {
  return step.line == 0 ? std::string_view() : files.at(step.file).lines.at(step.line - 1);
}

} // namespace katascope::trace
