#include "app/models/trace/Traces.h"

#include "app/files/Files.h"
#include "app/running/Pygments.h"
#include "core/trace/Log.h"
#include "core/trace/TraceFile.h"

#include <QFileInfo>

namespace katascope {

bool isTraceFile(const QString& path) {
  return path.endsWith(u".trace", Qt::CaseInsensitive);
}

Result<trace::SharedTrace> readTraceFile(const QString& path, const IsCancelled& isCancelled) {
  if (std::cmp_greater(QFileInfo(path).size(), trace::maxTraceBytes)) {
    return Failure(inFile(path, trace::traceTooLarge().value()));
  }
  return readTextFile(path, isCancelled).and_then([&](const std::string& text) {
    return trace::parseTrace(text)
        .map_error([&](const Diagnostic& fault) { return inFile(path, fault); })
        .map([&](trace::Trace read) { return coloured(std::move(read), isCancelled); });
  });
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
