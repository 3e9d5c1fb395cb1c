#include "app/models/diamond/SolvedDiamond.h"

#include "app/models/diamond/DiamondQuestions.h"
#include "core/diamond/Description.h"
#include "core/diamond/Formulas.h"
#include "core/kata/Text.h"
#include "core/kata/json/Json.h"

namespace katascope {

using namespace diamond;

Explanation SolvedDiamond::explain(Step step) const {
  return std::visit([this](const auto& fact) { return explainFact(fact); }, trace_.at(step));
}

std::string SolvedDiamond::pictureAt(Step step) const {
  return diamond::pictureAt(trace_, step);
}

double SolvedDiamond::secondsToMove(Step step) const {
  // Tall diamonds repeat themselves, so their floors come faster. The fold never does.
  return step.index + 1 == stepCount() ? 3 : std::clamp(18.0 / trace_.width(), 0.6, 2.0);
}

std::vector<Question> SolvedDiamond::questionsIn(StepRange range) const {
  return DiamondQuestions::of(trace_, range);
}

Reading SolvedDiamond::reading() const {
  return {tr("Read as %1, which is %2 × %2").arg(letter()).arg(trace_.width())};
}

void SolvedDiamond::print(AnswerSink& sink, AnswerFormat format) const {
  if (format == AnswerFormat::Text) {
    sink.write(join(trace_.rows(), "\n") + '\n');
  } else {
    sink.write(jsonLine({{"letter", letter().toStdString()}, {"rows", trace_.rows()}}));
  }
}

Explanation SolvedDiamond::explainFact(Measured /*fact*/) const {
  return explanation(tr("%1 is letter %2, so the diamond is %3 wide.")
                         .arg(letter())
                         .arg(trace_.letter().size())
                         .arg(trace_.width()),
                     "measure");
}

Explanation SolvedDiamond::explainFact(const Floor& floor) const {
  const QString name = QString::fromStdString(floorName(floor));
  const QString symbol(QLatin1Char(floor.letter));
  QString caption;
  if (trace_.width() == 1) {
    caption = tr("Floor 0 is the only one, so it is a tip: A.");
  } else if (floor.isTip()) {
    caption = tr("Floor %1 is a tip: %2, then A.").arg(name, spaces(floor.outer));
  } else if (floor.number == 0) {
    caption = tr("Floor 0 is the middle: %1, %2, %1.").arg(symbol, spaces(floor.inner.value()));
  } else {
    caption = tr("Floor %1 is %2 from the middle: %3, %4, %5, %4.")
                  .arg(name, QString::number(floor.outer), spaces(floor.outer), symbol,
                       spaces(floor.inner.value()));
  }
  Explanation result = explanation(caption, floor.isTip() ? "tip" : "wall");
  result.variables.push_back({"floor", floorName(floor)});
  result.variables.push_back({"outer", outerFormula(floor)});
  result.variables.push_back({"inner", floor.isTip() ? tr("unused in a tip").toStdString()
                                                     : innerFormula(floor, trace_.width())});
  return result;
}

Explanation SolvedDiamond::explainFact(Finished /*fact*/) const {
  return explanation(trace_.width() == 1
                         ? tr("Done: the smallest diamond is a single A.")
                         : tr("The gaps ignore a floor's sign, so the bottom mirrors the top."),
                     "done");
}

Explanation SolvedDiamond::explanation(const QString& caption, std::string mark) const {
  static const Listing& listing = Listing::shown("diamond/build");
  return {caption.toStdString(),
          {{"size", std::to_string(trace_.letter().size())}, {"width", widthFormula(trace_)}},
          {{&listing, std::move(mark)}}};
}

QString SolvedDiamond::letter() const {
  return QChar::fromLatin1(trace_.letter().symbol());
}

QString SolvedDiamond::spaces(int count) {
  return count == 1 ? tr("1 space") : tr("%1 spaces").arg(count);
}

} // namespace katascope
