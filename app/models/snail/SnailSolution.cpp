#include "app/models/snail/SnailSolution.h"

#include "app/models/snail/SnailCaptions.h"
#include "core/kata/Text.h"
#include "core/snail/Answer.h"

namespace katascope {

using namespace snail;

SnailSolution::SnailSolution(GridReading reading, Method method)
    : trace_(std::move(reading.grid)), method_(method), form_(reading.form),
      warnings_(std::move(reading.warnings)) {}

Explanation SnailSolution::explain(Step step) const {
  return {SnailCaptions(trace_, method_).at(step).toStdString(), variablesAt(step), codeAt(step)};
}

std::vector<Variable> SnailSolution::variablesAt(Step step) const {
  const auto move = trace_.at(step);
  const int turns = move ? move->leg.number : 0;
  std::vector<Variable> variables;
  if (method_ != Method::Rotate) {
    const Heading heading = move ? move->leg.heading : Heading::Right;
    variables.push_back({"here", toText(move ? move->cell : Cell{0, -1})});
    variables.push_back({"heading", SnailCaptions::nameOf(heading).toStdString()});
  }
  if (method_ != Method::Walk) {
    const Size rest = trace_.spiral().restAfter(turns).size;
    variables.push_back({"rows", toText(turns % 2 == 0 ? rest : Size{rest.columns, rest.rows})});
  }
  if (method_ == Method::Rotate) {
    variables.push_back({"value", move ? trace_.valueAt(step) : tr("none yet").toStdString()});
  }
  const QString count = tr("%1 of %2")
                            .arg(QString::fromStdString(grouped(step.index)),
                                 QString::fromStdString(grouped(trace_.lastStep().index)));
  variables.push_back({method_ == Method::Walk ? "seen" : "result", count.toStdString()});
  return variables;
}

std::vector<CodePointer> SnailSolution::codeAt(Step step) const {
  static const Listing walk(embeddedSource("snail/shown/Walk.cpp"));
  static const Listing rotate(embeddedSource("snail/shown/Rotate.cpp"));
  std::string mark = "start";
  if (const auto move = trace_.at(step)) {
    mark = move->turn ? "turn" : "take";
  }
  if (method_ == Method::Both) {
    return {{&walk, mark, tr("Walk").toStdString()}, {&rotate, mark, tr("Rotate").toStdString()}};
  }
  return {{method_ == Method::Walk ? &walk : &rotate, mark}};
}

double SnailSolution::secondsFor(Step step) const {
  // Larger grids repeat themselves, so their cells come faster. A turn is the news, and lingers.
  const int cells = trace_.grid().cellCount();
  const double straight = std::clamp(25.0 / std::max(1, cells), 0.3, 1.0);
  const auto move = trace_.at(step);
  if (!move || !move->turn) {
    return straight;
  }
  // In a large grid the pace is even, since playback judges its length from one step.
  constexpr int mostCellsToLinger = 400;
  return cells > mostCellsToLinger ? straight : straight + (method_ == Method::Walk ? 0.8 : 1.4);
}

Reading SnailSolution::reading() const {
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

void SnailSolution::print(AnswerSink& sink, AnswerFormat format) const {
  writeAnswer(trace_.grid(), format, sink);
}

} // namespace katascope
