#include "core/diamond/Formulas.h"

namespace katascope::diamond {

using std::to_string;

std::string floorName(const Floor& floor) {
  if (floor.number == 0) {
    return "0";
  }
  return floor.number > 0 ? "+" + to_string(floor.number) : "−" + to_string(-floor.number);
}

std::string widthFormula(const Trace& trace) {
  return "2 × " + to_string(trace.letter().size()) + " − 1 = " + to_string(trace.width());
}

std::string outerFormula(const Floor& floor) {
  return "|" + floorName(floor) + "| = " + to_string(floor.outer);
}

std::string innerFormula(const Floor& floor, int width) {
  return to_string(width) + " − 2 × (" + to_string(floor.outer) +
         " + 1) = " + to_string(floor.inner.value());
}

} // namespace katascope::diamond
