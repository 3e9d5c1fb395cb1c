#pragma once

#include "core/check/Finding.h"
#include "core/kata/Narrator.h"
#include "core/kata/Options.h"
#include "core/kata/json/OtherKeys.h"

#include <array>

namespace katascope::trace {

/// A row and a column, from 0.
using Position = std::array<int, 2>;

/// A value or a row of the answer. It takes the place of any that was there.
struct Piece {
  int place = 0;
  std::string text{};
  /// Where the value came from, if the run tells.
  std::optional<Position> cell{};

  bool operator==(const Piece&) const = default;
};

/// What one line of the user's program did.
struct TraceStep {
  /// Empty and 0 where an answer is played with no tracer.
  std::string file{};
  int line = 0;
  std::vector<Variable> variables{};
  /// The names of those that it has set.
  std::vector<std::string> changed{};
  /// The innermost of the functions that are under way, the running one last.
  std::vector<std::string> calls{};
  std::string callee{};
  std::string printed{};
  std::string returned{};
  std::string raised{};

  // The rest is what a kata has read from the run.
  std::vector<Piece> pieces{};
  std::optional<Position> cursor{};
  /// The input as it now stands, if this line has changed it.
  std::optional<std::vector<Lines>> grid{};
  /// The variables that hold cards, with a bar between groups.
  std::vector<Variable> cards{};
  OtherKeys otherKeys{};
};

/// One run of someone's program, as plain data. docs/tracing.md has its file.
struct Trace {
  std::string kata;
  /// Those of the kata's check.
  Options options{};
  std::map<std::string, ColouredLines> files{};
  /// These three are of a run with no tracer.
  Comparison answer{};
  check::Verdict verdict = check::Verdict::Right;
  std::string message{};
  std::vector<TraceStep> steps{};
  /// The first step that is shown to be wrong.
  std::optional<Step> astray{};
  /// The step that gives the answer.
  std::optional<Step> answered{};
  /// The program went on after the last step.
  bool isCut = false;
  /// What the trace cannot tell, and what to do about that.
  std::string note{};
  OtherKeys otherKeys{};

  /// On a slide, the verdict follows the last step.
  Step closing() const { return Step(static_cast<int>(steps.size())); }
  const TraceStep& at(Step step) const;
  bool isRight() const { return verdict == check::Verdict::Right; }
  bool hasAnswer() const { return isRight() || verdict == check::Verdict::Wrong; }
  std::string_view sourceOf(const TraceStep& step) const;
};

using SharedTrace = std::shared_ptr<const Trace>;

} // namespace katascope::trace
