#include "core/kata/AskedSteps.h"

#include <cmath>

namespace katascope {

AskedSteps::AskedSteps(StepRange steps, std::vector<Question> questions, Verdicts verdicts)
    : steps_(steps), questions_(std::move(questions)) {
  for (int index = 0; index < std::ssize(questions_); ++index) {
    const Question& question = questions_[index];
    const auto insert = [&](State::Kind kind) {
      const Step state(question.step.index + static_cast<int>(inserted_.size()));
      return inserted_.emplace_back(state, State{kind, question.step, index}).first;
    };
    questionStates_.push_back(insert(State::Kind::Question));
    if (verdicts == Verdicts::Always || !question.isAnsweredByStep) {
      insert(State::Kind::Verdict);
    }
  }
}

StepRange AskedSteps::states() const {
  return {steps_.first, Step(steps_.last.index + static_cast<int>(inserted_.size()))};
}

AskedSteps::State AskedSteps::at(Step state) const {
  const auto found = std::ranges::lower_bound(inserted_, state, {}, &std::pair<Step, State>::first);
  if (found != inserted_.end() && found->first == state) {
    return found->second;
  }
  return {.step = Step(state.index - static_cast<int>(found - inserted_.begin()))};
}

double AskedSteps::reachOf(const State& state) const {
  if (state.kind == State::Kind::Step) {
    return 1;
  }
  const double pause = questions_[state.question].pause;
  return state.kind == State::Kind::Verdict && pause > 0 ? 1 : pause;
}

Moment AskedSteps::momentOf(Moment moment) const {
  const State now = at(moment.step);
  const State before = at(moment.step.previous());
  const double from = before.step == now.step ? reachOf(before) : 0;
  const double reach = std::lerp(from, reachOf(now), moment.fraction);
  return reach > 0 ? Moment{now.step, reach} : Moment{now.step.previous()};
}

} // namespace katascope
