#pragma once

#include "core/story/review/Rhythm.h"

namespace katascope::story {

/// A chapter that a retrospective might stop at. Users know it as a moment.
struct Highlight {
  enum class Kind { TestRemoved, AddedOnRed, UntestedChange, LongRed, BigStep, NeverFailed };

  Kind kind = Kind::TestRemoved;
  Step chapter{};
  /// What happened, in a few words and in full. Neither passes judgement.
  std::string label{};
  std::string fact{};
  /// How much there is to talk about. Every story has a longest red and a largest step, so those
  /// stand out only from 1 up.
  double weight = 0;

  bool standsOut() const { return weight >= 1; }
};

/// Such as "test-removed".
std::string_view idOf(Highlight::Kind kind);

/// In the order of their chapters.
std::vector<Highlight> highlightsOf(const Story& story, const Rhythm& rhythm);

/// How many times the light went from red or broken to a pass, and how long that usually took.
struct Cycles {
  int count = 0;
  /// The median. 0 without times.
  double seconds = 0;
  /// How many were followed by a refactor.
  int refactored = 0;
};

Cycles cyclesOf(const Story& story, const Rhythm& rhythm);

/// The rules that the last score meets, and that no test is about. Where the tests' inputs are not
/// known, those that came right in a chapter with no new or newly passing test.
std::vector<std::string> rulesMetUntested(const Story& story);

} // namespace katascope::story
