#pragma once

#include "core/kata/Question.h"
#include "core/snail/Trace.h"

#include <QCoreApplication>

namespace katascope {

/// Asks for the next cell: at each turn, and before some corners, where a turn would be too early.
class SnailQuestions {
  Q_DECLARE_TR_FUNCTIONS(SnailQuestions)

public:
  SnailQuestions(snail::Trace trace, snail::Method method)
      : trace_(std::move(trace)), method_(method) {}

  /// The middle of a long range repeats itself, and is left out.
  std::vector<Question> in(StepRange range) const;

private:
  Question before(Step step) const;
  QString nameOf(snail::Cell cell) const;
  QString reasonFor(Step step, snail::Cell guess) const;

  snail::Trace trace_;
  snail::Method method_;
};

} // namespace katascope
