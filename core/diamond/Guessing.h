#pragma once

#include "core/diamond/Trace.h"
#include "core/kata/Question.h"

// A row is guessed as its letter and its two gaps.
namespace katascope::diamond {

constexpr int noInnerGap = -1;

inline Guess guessOf(const Floor& floor) {
  return {floor.letter, floor.outer, floor.inner.value_or(noInnerGap)};
}

inline Floor floorGuessed(const Guess& guess) {
  return {.letter = static_cast<char>(guess.at(0)),
          .outer = guess.at(1),
          .inner = guess.at(2) == noInnerGap ? std::nullopt : std::optional(guess.at(2))};
}

} // namespace katascope::diamond
