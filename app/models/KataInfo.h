#pragma once

#include "app/models/SolvedInput.h"
#include "core/kata/InputSource.h"
#include "core/kata/Random.h"

#include <QStringList>

namespace katascope {

struct CheckInfo;

struct Example {
  QString title;
  std::string text;
  /// Only those that the example depends on.
  Options options{};
};

/// A verb of the command line that one kata alone has. It takes options and no input.
struct KataVerb {
  std::string name;
  /// What may follow the name.
  std::string form;
  std::string summary;
  std::vector<OptionSpec> options;
  /// What it prints. It is given every option.
  std::string (*answer)(const Options& options, AnswerFormat format) = nullptr;
};

/// What a newcomer is told.
struct KataGuide {
  /// The problem, in a sentence of up to 60 characters. It heads every slide.
  QString task;
  QStringList rules;
  /// An input and its answer, in lines of up to 24 characters.
  QString example;
  QStringList thingsToTry;
};

/// A kata's one declaration of itself, short of anything that is drawn.
struct KataInfo {
  /// As typed on the command line and stored in talks.
  QString id;
  QString title;
  KataGuide guide;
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
  Result<SolvedInputPtr> (*read)(const KataInput& input, const IsCancelled& isCancelled) = nullptr;
  /// For a kata that can answer a line at a time, without holding its input.
  void (*stream)(const InputSource& source, const Options& options, AnswerFormat format,
                 AnswerSink& sink) = nullptr;
  /// An input that is short enough to be asked about. Without it, an example serves.
  Example (*exercise)(Random& random) = nullptr;
  /// How someone's own solution is tested. Optional.
  const CheckInfo& (*check)() = nullptr;
  std::vector<KataVerb> verbs{};

  /// Checks and completes the options, then reads.
  Result<SolvedInputPtr> solve(KataInput input, const IsCancelled& isCancelled = {}) const;
  /// The example's text, with its options over the defaults.
  KataInput inputOf(const Example& example) const;
};

/// How a model gets at the list of katas, which is above it. A refusal lists them.
using KataFinder = Result<const KataInfo*> (*)(const QString& id);

} // namespace katascope
