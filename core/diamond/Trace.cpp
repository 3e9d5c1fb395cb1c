#include "core/diamond/Trace.h"

namespace katascope::diamond {

Fact Trace::at(Step step) const {
  if (step.index == 0) {
    return Measured{};
  }
  if (step.index > width()) {
    return Finished{};
  }
  return floorAt(step.index - 1);
}

// The gaps are measured on the built row, so the explanation cannot drift from the shown code.
Floor Trace::floorAt(int row) const {
  const std::string& text = rows_.at(row);
  const auto left = static_cast<int>(text.find_first_not_of(' '));
  const auto right = static_cast<int>(text.find_last_not_of(' '));
  return {.number = letter_.size() - 1 - row,
          .row = row,
          .letter = text[left],
          .outer = left,
          .inner = left == right ? std::nullopt : std::optional(right - left - 1)};
}

} // namespace katascope::diamond
