#pragma once

#include "core/check/Judging.h"

#include <map>

namespace katascope::check {

/// Puts inputs to the command, and remembers what it answered.
class Examiner {
public:
  /// A search for the cause of a hang would be too slow if each of its runs had the whole timeout.
  enum class Patience { Full, Brief };

  /// The fewest inputs that were seen to cause a fault.
  struct Culprit {
    Finding finding;
    /// The place of the last of them among the inputs.
    std::size_t index = 0;
  };

  Examiner(const Checker& checker, const Runner& runner, double timeout)
      : checker_(checker), runner_(runner), timeout_(timeout) {}

  /// One run. Nothing once the user has stopped the check, or the command could not start.
  std::optional<Judgement> ask(Inputs inputs, Patience patience = Patience::Full);
  /// Narrows down a run that had a fault, by running parts of it.
  Culprit isolate(Inputs inputs, const Judgement& faulty);

  const Checker& checker() const { return checker_; }
  /// Every answer so far, right or wrong, and every fault on a single input.
  const std::vector<Finding>& findings() const { return findings_; }
  /// Its first answer to this input. Null if it has given none.
  const Finding* answerTo(const std::string& input) const;
  bool hasAnswered() const { return !firstAnswers_.empty(); }
  int runs() const { return runs_; }
  int hangs() const { return hangs_; }
  bool isStopped() const { return stopped_; }
  const std::optional<Diagnostic>& startError() const { return startError_; }

  static Patience patienceFor(Verdict verdict) {
    return verdict == Verdict::Hung ? Patience::Brief : Patience::Full;
  }

private:
  Culprit narrow(Inputs inputs, const Judgement& faulty);
  void remember(std::span<const Finding> findings);
  double secondsFor(Patience patience) const;

  const Checker& checker_;
  const Runner& runner_;
  double timeout_;
  /// The longest of the runs that ended well.
  std::optional<double> slowest_;
  std::vector<Finding> findings_;
  /// Places in findings_, by input.
  std::map<std::string, std::size_t> firstAnswers_;
  int runs_ = 0;
  int hangs_ = 0;
  bool stopped_ = false;
  std::optional<Diagnostic> startError_;
};

} // namespace katascope::check
