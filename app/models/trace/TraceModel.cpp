#include "app/models/trace/TraceModel.h"

#include "app/models/trace/Traces.h"

namespace katascope {

void TraceModel::run(const std::optional<std::string>& input) {
  work_.start(
      [subject = subject_, input](Job& job) {
        return traceOf(subject.value(), input, job.cancellation()).map([](trace::Trace trace) {
          return std::make_shared<const trace::Trace>(std::move(trace));
        });
      },
      [this](const Result<trace::SharedTrace>& trace) { take(trace); });
}

void TraceModel::open(const QString& path) {
  work_.start([path](Job& job) { return readTraceFile(path, job.cancellation()); },
              [this](const Result<trace::SharedTrace>& trace) { take(trace); });
}

void TraceModel::take(const Result<trace::SharedTrace>& trace) {
  trace ? adopt(*trace) : emit refused(trace.error());
}

// The first frame does not wait for the colours.
void TraceModel::adopt(const trace::SharedTrace& trace) {
  emit traced(trace_ = trace);
  colouring_.start(
      [trace](Job& job) -> Result<trace::SharedTrace> {
        return coloured(*trace, job.cancellation());
      },
      [this](const Result<trace::SharedTrace>& done) {
        emit recoloured(trace_ = done.value_or(trace_));
      });
}

} // namespace katascope
