#include "app/models/snail/SolvedSnail.h"

#include "app/models/Playback.h"
#include "app/models/snail/SnailCaptions.h"
#include "app/models/snail/SnailQuestions.h"
#include "core/kata/Text.h"
#include "core/snail/Answer.h"
#include "core/snail/Description.h"

namespace katascope {

using namespace snail;

SolvedSnail::SolvedSnail(GridReading reading, Method method)
    : trace_(std::move(reading.grid)), method_(method), form_(reading.form),
      warnings_(std::move(reading.warnings)) {}

Explanation SolvedSnail::explain(Step step) const {
  return {SnailCaptions(trace_, method_).at(step).toStdString(), variablesAt(step), codeAt(step)};
}

bool SolvedSnail::restsOnTurn(Step step) const {
  const auto move = trace_.at(step);
  return move && move->turn && step != trace_.lastStep();
}

// As they stand just after the marked line. At a turn, that is before the step's cell is taken.
std::vector<Variable> SolvedSnail::variablesAt(Step step) const {
  const auto move = trace_.at(step);
  const int turns = move ? move->leg.number : 0;
  const Step taken = restsOnTurn(step) ? step.previous() : step;
  std::vector<Variable> variables;
  if (method_ != Method::Rotate) {
    const auto arrival = trace_.at(taken);
    const Heading heading = move ? move->leg.heading : Heading::Right;
    variables.push_back({"here", toText(arrival ? arrival->cell : Cell{0, -1})});
    variables.push_back({"heading", SnailCaptions::nameOf(heading).toStdString()});
  }
  if (method_ != Method::Walk) {
    const Size rest = trace_.spiral().restAfter(turns).size;
    variables.push_back({"rows", toText(turns % 2 == 0 ? rest : Size{rest.columns, rest.rows})});
  }
  if (method_ == Method::Rotate) {
    variables.push_back(
        {"value", move && taken == step ? trace_.valueAt(step) : tr("none").toStdString()});
  }
  // The picture has taken the cell by now, so the words say why the two counts differ.
  const QString soFar = QString::fromStdString(grouped(taken.index));
  const QString count =
      taken == step
          ? tr("%1 of %2").arg(soFar, QString::fromStdString(grouped(trace_.lastStep().index)))
          : tr("%1 at the turn").arg(soFar);
  variables.push_back({method_ == Method::Walk ? "seen" : "result", count.toStdString()});
  return variables;
}

std::vector<CodePointer> SolvedSnail::codeAt(Step step) const {
  static const Listing& walk = Listing::shown("snail/walk");
  static const Listing& rotate = Listing::shown("snail/rotate");
  std::string mark = "start";
  if (step.index > 0) {
    mark = restsOnTurn(step) ? "turn" : "take";
  }
  if (method_ == Method::Both) {
    return {{&walk, mark}, {&rotate, mark}};
  }
  return {{method_ == Method::Walk ? &walk : &rotate, mark}};
}

std::string SolvedSnail::pictureAt(Step step) const {
  return snail::pictureAt(trace_, step);
}

double SolvedSnail::secondsToMove(Step step) const {
  // Larger grids repeat themselves, so their cells come faster. A turn is the news, and lingers.
  const int cells = trace_.grid().cellCount();
  const double straight = std::clamp(25.0 / std::max(1, cells), 0.3, 1.0);
  // In a large grid the pace is even, since playback judges its length from one step.
  if (stepCount() > Playback::longRange) {
    return straight;
  }
  if (step == trace_.lastStep()) {
    return 4;
  }
  return straight + (restsOnTurn(step) ? 1.4 : 0);
}

std::vector<Question> SolvedSnail::questionsIn(StepRange range) const {
  return SnailQuestions(trace_, method_).in(range);
}

Reading SolvedSnail::reading() const {
  const auto summary = [this] {
    switch (form_) {
    case Form::Generated:
      return tr("Made a grid of %1");
    case Form::Brackets:
      return tr("Read as %1, in brackets");
    case Form::Latex:
      return tr("Read as %1, from LaTeX");
    case Form::Markdown:
      return tr("Read as %1, from a Markdown table");
    case Form::Tabs:
      return tr("Read as %1, separated by tabs");
    case Form::Semicolons:
      return tr("Read as %1, separated by semicolons");
    case Form::Commas:
      return tr("Read as %1, separated by commas");
    case Form::Spaces:
      return tr("Read as %1, separated by spaces");
    case Form::OneColumn:
      break;
    }
    return tr("Read as %1, one cell a line");
  };
  return {trace_.grid().cellCount() == 0
              ? tr("Read as the empty grid")
              : summary().arg(QString::fromStdString(toText(trace_.grid().size()))),
          warnings_};
}

void SolvedSnail::print(AnswerSink& sink, AnswerFormat format) const {
  writeAnswer(trace_.grid(), format, sink);
}

} // namespace katascope
