#pragma once

#include "core/kata/Question.h"

namespace katascope {

/// A range of steps with its questions put in between. Each step, question and verdict is a state.
/// States are numbered as steps are, from the range's first.
class AskedSteps {
public:
  /// A room needs a verdict only where the next step does not give the answer. Someone who has
  /// guessed always does.
  enum class Verdicts : bool { WhereNeeded, Always };

  struct State {
    enum class Kind { Step, Question, Verdict };

    Kind kind = Kind::Step;
    /// The step that it is, or comes before.
    Step step;
    /// An index into questions(), unless it is a step.
    int question = 0;
  };

  /// The questions are in the order of their steps, which lie in the range.
  AskedSteps(StepRange steps, std::vector<Question> questions, Verdicts verdicts);

  const std::vector<Question>& questions() const { return questions_; }
  StepRange states() const;
  State at(Step state) const;
  Step stateOf(int question) const { return questionStates_.at(question); }
  /// Where the steps' own motion stands at this moment of the states.
  Moment momentOf(Moment moment) const;

private:
  /// How far into its step a state has come when it is at rest.
  double reachOf(const State& state) const;

  StepRange steps_;
  std::vector<Question> questions_;
  std::vector<Step> questionStates_;
  /// The states that are no steps, by number.
  std::vector<std::pair<Step, State>> inserted_;
};

} // namespace katascope
