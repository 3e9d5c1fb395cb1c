#pragma once

#include "core/check/Checker.h"
#include "core/trace/Log.h"
#include "core/trace/Trace.h"

namespace katascope::trace {

/// All that was seen of a program on one input.
struct Observed {
  /// Of a run with no tracer.
  check::Finding finding;
  /// It has no steps if no tracer fits.
  Log log{};
};

/// How a kata reads its own facts from a run.
struct Follower {
  /// Adds them to a trace that has the log's steps, and blames what they show to be wrong. A log
  /// with no steps gets one, whose pieces then become a step each. The twin may be null.
  void (*follow)(Trace& trace, const Log& log, const Observed* twin) = nullptr;
  /// An input that is like this one and easier to follow, if this one is hard. Optional.
  std::optional<std::string> (*twinOf)(const std::string& input) = nullptr;
};

/// Gives the trace, which has its kata and its files, all the rest.
void follow(Trace& trace, const Observed& run, const Observed* twin, const check::Checker& checker,
            const Follower& follower);

/// Notes a step that is shown to be wrong, or that gives a piece that is.
void blame(Trace& trace, Step step);
void blame(Trace& trace, Step step, const Piece& piece);

inline const std::string playedAtTheEnd =
    "No variable shows the answer growing, so it is played where it is given.";

/// One place that an answer might grow in: a variable or a field, all that a function has
/// returned or yielded, or all that was printed.
struct History {
  struct State {
    Step step;
    /// Lasts as long as the log or the history.
    const Value* value = nullptr;
  };

  enum class Kind { Variable, Returned, Printed };

  Kind kind = Kind::Variable;
  std::vector<State> states{};
  std::vector<SharedValue> owned{};

  /// Each state is then only what was added.
  bool isStream() const { return kind != Kind::Variable; }
};

/// A callee's arguments count as states of the line that calls it.
std::vector<History> historiesIn(const Log& log);

} // namespace katascope::trace
