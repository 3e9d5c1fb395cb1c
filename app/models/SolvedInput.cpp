#include "app/models/SolvedInput.h"

namespace katascope {

std::string SolvedInput::answer() const {
  CollectedAnswers collected;
  print(collected, AnswerFormat::Text);
  if (collected.answers.ends_with('\n')) {
    collected.answers.pop_back();
  }
  return std::move(collected.answers);
}

} // namespace katascope
