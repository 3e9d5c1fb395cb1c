#pragma once

#include "app/models/Solution.h"
#include "core/kata/InputSource.h"

namespace katascope {

struct CheckInfo;

struct Example {
  QString title;
  std::string text;
  /// Only those that the example depends on.
  Options options{};
};

/// A kata's one declaration of itself, short of anything that is drawn.
struct KataInfo {
  /// As typed on the command line and stored in talks.
  QString id;
  QString title;
  /// Above the input box: "Grid".
  QString inputLabel;
  /// Shown in the empty box, and in the help.
  QString inputHint;
  /// How many lines the input box has room for.
  int inputLines = 1;
  /// Whether long lines wrap in the box. A grid's rows must not.
  bool wrapsInput = false;
  std::vector<OptionSpec> options;
  /// The kata opens on the first.
  std::vector<Example> examples;

  /// Reads and solves. It is given every option, and may run on any thread.
  Result<SolutionPtr> (*read)(const KataInput& input, const IsCancelled& isCancelled) = nullptr;
  /// For a kata that can answer a line at a time, without holding its input.
  void (*stream)(const InputSource& source, const Options& options, AnswerFormat format,
                 AnswerSink& sink) = nullptr;
  /// How someone's own solution is tested.
  const CheckInfo& (*check)() = nullptr;

  /// Checks and completes the options, then reads.
  Result<SolutionPtr> solve(KataInput input, const IsCancelled& isCancelled = {}) const;
  /// The example's text, with its options over the defaults.
  KataInput inputOf(const Example& example) const;
};

} // namespace katascope
