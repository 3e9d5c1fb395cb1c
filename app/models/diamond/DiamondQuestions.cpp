#include "app/models/diamond/DiamondQuestions.h"

#include "core/diamond/Formulas.h"
#include "core/diamond/Guessing.h"

namespace katascope {

using namespace diamond;

std::vector<Question> DiamondQuestions::of(const Trace& trace, StepRange range) {
  std::vector<Question> questions;
  const int width = trace.width();
  for (int row = range.first.index; row < width && Trace::stepOf(row) <= range.last; ++row) {
    const Floor truth = trace.floorAt(row);
    questions.push_back(
        {.step = Trace::stepOf(row),
         .subject = row,
         .prompt = tr("Row %1 of %2: which letter, and how many spaces before and inside?")
                       .arg(row + 1)
                       .arg(width)
                       .toStdString(),
         .blanks = blanksFor(trace),
         .truth = guessOf(truth),
         .nameOf = [](const Guess& guess) { return nameOf(floorGuessed(guess)).toStdString(); },
         .reasonFor =
             [truth, width](const Guess& guess) {
               return reasonFor(truth, floorGuessed(guess), width).toStdString();
             }});
  }
  return questions;
}

// They are the same for every row, and go past what any row has, so that they give nothing away.
std::vector<Blank> DiamondQuestions::blanksFor(const Trace& trace) {
  Blank letter{tr("Letter").toStdString()};
  Blank outer{tr("Outer gap").toStdString()};
  Blank inner{tr("Inner gap").toStdString(), {{noInnerGap, tr("none").toStdString()}}};
  for (char symbol = 'A'; symbol <= 'Z'; ++symbol) {
    letter.choices.push_back({symbol, {symbol}});
  }
  for (int spaces = 0; spaces <= trace.width(); ++spaces) {
    outer.choices.push_back({spaces, std::to_string(spaces)});
    // Someone who types 0 means a tip, since no row has two letters side by side.
    inner.choices.push_back({spaces == 0 ? noInnerGap : spaces, std::to_string(spaces)});
  }
  return {letter, outer, inner};
}

QString DiamondQuestions::nameOf(const Floor& floor) {
  const QString start = tr("%1 with outer gap %2").arg(QLatin1Char(floor.letter)).arg(floor.outer);
  return floor.isTip() ? tr("%1, alone").arg(start)
                       : tr("%1 and inner gap %2").arg(start).arg(floor.inner.value());
}

QString DiamondQuestions::reasonFor(const Floor& truth, const Floor& guess, int width) {
  QString why;
  if (guess.letter != truth.letter) {
    why = tr(" The letters run from A to the middle row, and back.");
  } else if (guess.outer != truth.outer) {
    why = tr(" The outer gap is the distance from the middle row.");
  } else if (guess.inner != truth.inner) {
    why = truth.isTip() ? tr(" A tip has one letter.")
                        : tr(" The inner gap is the rest of the width: %1.")
                              .arg(QString::fromStdString(innerFormula(truth, width)));
  }
  return tr("It is %1.").arg(nameOf(truth)) + why;
}

} // namespace katascope
