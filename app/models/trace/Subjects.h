#pragma once

#include "app/models/KataInfo.h"
#include "app/running/tracing/Tracing.h"
#include "app/stories/practice/Practice.h"

namespace katascope {

/// Code that can be traced, on any input. Making one runs nothing.
struct TraceSubject {
  using Work = std::function<Result<void>(const running::Program&)>;

  const KataInfo* kata = nullptr;
  /// Those of the kata's check.
  Options options{};
  check::Settings settings{};
  /// Builds it if need be, and calls the work. On any thread.
  std::function<Result<void>(const TraceSubject& self, const IsCancelled&, const Work&)>
      withProgram{};
};

TraceSubject subjectOf(const KataInfo& kata, const Options& options,
                       const check::Settings& settings, const Command& command);
/// These two refuse commands that cannot solve a kata.
Result<TraceSubject> subjectOf(const std::shared_ptr<practice::Practice>& practice,
                               const story::Commands& commands, KataFinder findKata);
Result<TraceSubject> subjectOf(const SharedStory& story, Step chapter, KataFinder findKata);

/// With no input, the smallest case that it gets wrong, else the kata's first example. May take
/// seconds, on any thread.
Result<trace::Trace> traceOf(const TraceSubject& subject, const std::optional<std::string>& input,
                             const IsCancelled& isCancelled);

} // namespace katascope
