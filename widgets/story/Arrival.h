#pragma once

#include "core/kata/Step.h"
#include "widgets/stage/Motion.h"

namespace katascope::story {

/// A chapter arrives in the order of its causes. These are the fractions at which each part comes.
namespace arrives {
constexpr double code = 0.02;
constexpr double tests = 0.62;
constexpr double picture = 0.65;
constexpr double phase = 0.88;
/// How long each takes to come.
constexpr double fade = 0.09;
} // namespace arrives

/// The opacity of a part that comes at this fraction.
constexpr double shownFrom(double start, Moment moment) {
  return during(moment.fraction, start, start + arrives::fade);
}

/// The opacity of the chapter before's part, which that one replaces.
constexpr double shownUntil(double start, Moment moment) {
  return moment.step.index == 0 ? 0 : 1 - shownFrom(start, moment);
}

} // namespace katascope::story
