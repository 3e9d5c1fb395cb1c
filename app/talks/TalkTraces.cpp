#include "app/talks/TalkTraces.h"

#include "app/talks/TalkLayout.h"
#include "core/trace/TraceFile.h"

namespace katascope {

TalkTraces readTalkTraces(JsonFields& talk) {
  TalkTraces traces;
  for (const auto& entry : talk.object("traces").items()) {
    auto read = trace::readTrace(entry.value());
    if (!read) {
      talk.fail({"In the trace " + quote(entry.key()) + ": " + read.error().message});
      break;
    }
    traces.push_back(
        {wholeText(entry.key()), std::make_shared<const trace::Trace>(std::move(*read))});
  }
  return traces;
}

TalkTraces tracesIn(const Talk& talk) {
  TalkTraces traces;
  const auto add = [&](const TraceSpec& spec) {
    QString name = spec.name;
    for (int number = 2; std::ranges::count(traces, name, &TraceSpec::name) > 0; ++number) {
      name = spec.name + u'-' + QString::number(number);
    }
    if (std::ranges::count(traces, spec.trace, &TraceSpec::trace) == 0) {
      traces.push_back({name, spec.trace});
    }
  };
  for (const TalkSlide& slide : talk.slides) {
    if (const auto* spec = std::get_if<TraceSpec>(&slide.spec.content)) {
      add(*spec);
    }
  }
  std::ranges::for_each(talk.spareTraces, add);
  return traces;
}

} // namespace katascope
