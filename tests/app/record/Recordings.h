#pragma once

#include "app/files/Files.h"
#include "app/stories/recording/Recorder.h"

namespace katascope::test {

/// Throws, failing the test, if it is refused.
inline record::Recording recordingOf(const record::Request& request) {
  Job job;
  return recordStory(request, job)
      .or_else([](const Diagnostic& fault) { throw std::runtime_error(fault.message); })
      .value();
}

inline QString refusalOf(const record::Request& request) {
  Job job;
  const auto recording = recordStory(request, job);
  return recording ? "recorded" : wordsOf(recording.error());
}

inline QString warningsIn(const record::Recording& recording) {
  QString words;
  for (const Diagnostic& warning : recording.warnings) {
    words += wordsOf(warning) + '\n';
  }
  return words;
}

/// Such as "red green red* green", where a star marks one that was recovered.
inline QString phasesOf(const story::Story& story) {
  QStringList phases;
  for (const story::Chapter& chapter : story.chapters) {
    phases << QString::fromUtf8(idOf(chapter.phase)) +
                  QString::fromUtf8(chapter.recovered ? "*" : "");
  }
  return phases.join(' ');
}

} // namespace katascope::test
