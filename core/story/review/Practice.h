#pragma once

#include "core/story/review/Recording.h"

// A practice is a story that grows by a chapter each time that its files change.
namespace katascope::story {

struct LostTest {
  std::string name;
  /// Else it has been removed.
  bool isSkipped = false;
  bool wasFailing = false;
};

/// One that ran the time before this chapter, and no longer does. One that was failing comes first.
std::optional<LostTest> lostTestAt(const Story& practice, Step step);
/// The score has moved, and no test is new or newly passing. That is no refactor.
bool isUntestedChange(const Story& practice, Step step);
/// When it last ran before the last chapter. Nothing for a new test.
std::optional<bool> passedBefore(const Story& practice, const std::string& test);

/// Whether these are the files after its last chapter. A practice may have no chapter yet.
bool endsWith(const Story& practice, const FileChanges& files);

/// Adds a chapter, named after what its tests did. If no file has changed, it renews the last
/// chapter's results instead, and keeps a score that the new ones lack.
void noteRun(Story& practice, const FileChanges& files, Results results);

} // namespace katascope::story
