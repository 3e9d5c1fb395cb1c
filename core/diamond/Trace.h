#pragma once

#include "core/diamond/Diamond.h"
#include "core/kata/Step.h"

#include <variant>

namespace katascope::diamond {

/// One row, named by its signed distance from the widest.
struct Floor {
  int number = 0;
  /// From 0 at the top.
  int row = 0;
  char letter = 'A';
  /// The spaces before the first letter.
  int outer = 0;
  /// The spaces between a wall's two letters. A tip has one letter, and no inner gap.
  std::optional<int> inner;

  bool isTip() const { return !inner; }
};

struct Measured {};
struct Finished {};
using Fact = std::variant<Measured, Floor, Finished>;

/// Measure, then a floor a step from the top down, then the whole.
class Trace {
public:
  Trace(Letter letter, Padding padding) : letter_(letter), rows_(rowsOf(letter, padding)) {}

  Letter letter() const { return letter_; }
  const Rows& rows() const { return rows_; }
  /// The diamond is as high as it is wide.
  int width() const { return static_cast<int>(rows_.size()); }

  int stepCount() const { return width() + 2; }
  Fact at(Step step) const;

  Floor floorAt(int row) const;
  static Step stepOf(int row) { return Step(row + 1); }

private:
  Letter letter_;
  Rows rows_;
};

} // namespace katascope::diamond
