#pragma once

#include "core/diamond/Trace.h"
#include "core/kata/Question.h"

#include <QCoreApplication>

namespace katascope {

/// Asks for each row's letter and gaps.
class DiamondQuestions {
  Q_DECLARE_TR_FUNCTIONS(DiamondQuestions)

public:
  static std::vector<Question> of(const diamond::Trace& trace, StepRange range);

private:
  static std::vector<Blank> blanksFor(const diamond::Trace& trace);
  static QString nameOf(const diamond::Floor& floor);
  static QString reasonFor(const diamond::Floor& truth, const diamond::Floor& guess, int width);
};

} // namespace katascope
