#pragma once

#include "app/background/Job.h"
#include "app/cli/StandardStreams.h"
#include "app/system/Interruption.h"

#include <future>

namespace katascope {

/// Calls `work(Job&)` on another thread and shows its progress. Ctrl-C cancels it, and ends the
/// program once the work has tidied up.
template <typename Work>
auto withProgress(std::string_view title, StandardStreams& streams, Work work) {
  using namespace std::chrono_literals;
  const Interruption interruption;
  Job job;
  auto result = std::async(std::launch::async, [&] { return work(job); });
  while (result.wait_for(40ms) != std::future_status::ready) {
    if (Interruption::isRequested()) {
      job.cancel();
    }
    streams.progress(title, job.share());
  }
  streams.flush();
  return result.get();
}

} // namespace katascope
