#include "app/models/diamond/SolvedDiamond.h"

#include "core/diamond/Formulas.h"
#include "core/kata/Text.h"
#include "core/kata/json/Json.h"

namespace katascope {

using namespace diamond;

Explanation SolvedDiamond::explain(Step step) const {
  return std::visit([this](const auto& fact) { return explainFact(fact); }, trace_.at(step));
}

double SolvedDiamond::secondsFor(Step /*step*/) const {
  // Tall diamonds repeat themselves, so their floors come faster.
  return std::clamp(12.0 / trace_.width(), 0.4, 1.5);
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
  const int top = trace_.floorAt(0).number;
  if (top == 0) {
    return explanation(tr("A is letter 1, so the diamond is 1 wide and has only floor 0."),
                       "measure");
  }
  return explanation(
      tr("%1 is letter %2, so the diamond is %3 wide, with floors from +%4 down to −%4.")
          .arg(letter())
          .arg(trace_.letter().size())
          .arg(trace_.width())
          .arg(top),
      "measure");
}

Explanation SolvedDiamond::explainFact(const Floor& floor) const {
  const QString name = QString::fromStdString(floorName(floor));
  const QString symbol(QLatin1Char(floor.letter));
  QString caption;
  if (trace_.width() == 1) {
    caption = tr("Floor 0 is both top and bottom, so it is a tip: one A and no spaces.");
  } else if (floor.isTip()) {
    caption = (floor.number > 0 ? tr("Floor %1 is the top, so it is a tip: %2, then one A.")
                                : tr("Floor %1 is the bottom, so it is a tip: %2, then one A."))
                  .arg(name, spaces(floor.outer));
  } else if (floor.number == 0) {
    caption = tr("Floor 0 is the middle, so its wall has no outer gap: %1, %2, %1.")
                  .arg(symbol, spaces(*floor.inner));
  } else {
    caption = tr("Floor %1 is %2 from the middle, so its wall is %3, %4, %5, %4.")
                  .arg(name, QString::number(floor.outer), spaces(floor.outer), symbol,
                       spaces(*floor.inner));
  }
  Explanation result = explanation(caption, floor.isTip() ? "tip" : "wall");
  result.variables.push_back({"floor", floorName(floor)});
  result.variables.push_back({"outer", outerFormula(floor)});
  result.variables.push_back({"inner", floor.isTip() ? tr("unused in a tip").toStdString()
                                                     : innerFormula(floor, trace_.width())});
  return result;
}

Explanation SolvedDiamond::explainFact(Finished /*fact*/) const {
  return explanation(
      trace_.width() == 1
          ? tr("Done: the smallest diamond is a single A.")
          : tr("Done: %1 rows. The gaps ignore a floor's sign, so the bottom mirrors the top.")
                .arg(trace_.width()),
      "done");
}

Explanation SolvedDiamond::explanation(const QString& caption, std::string mark) const {
  static const Listing listing(embeddedSource("diamond/shown/Build.cpp"));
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
