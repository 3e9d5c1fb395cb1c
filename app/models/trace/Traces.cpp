#include "app/models/trace/Traces.h"

#include "app/files/Files.h"
#include "app/running/Pygments.h"
#include "core/trace/Log.h"
#include "core/trace/TraceFile.h"

namespace katascope {

bool isTraceFile(const QString& path) {
  return path.endsWith(u".trace", Qt::CaseInsensitive);
}

Result<trace::SharedTrace> readTraceFile(const QString& path, const IsCancelled& isCancelled) {
  return parseFile(path, trace::maxTraceBytes, trace::traceTooLarge, isCancelled, trace::parseTrace)
      .map([](trace::Trace read) { return std::make_shared<const trace::Trace>(std::move(read)); });
}

trace::SharedTrace coloured(trace::Trace trace, const IsCancelled& isCancelled) {
  std::vector<CodeToColour> snippets;
  snippets.reserve(trace.files.size());
  for (auto& [name, code] : trace.files) {
    snippets.push_back({name, &code});
  }
  colourCode(snippets, isCancelled);
  return std::make_shared<const trace::Trace>(std::move(trace));
}

} // namespace katascope
