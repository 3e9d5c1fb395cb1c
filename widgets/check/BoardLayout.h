#pragma once

#include "core/check/Report.h"

#include <QRectF>

namespace katascope {

/// Where a report's groups and cases stand on the board: a card for each group, in rows.
class BoardLayout {
public:
  static constexpr double fontSize = 12;

  BoardLayout(const check::Report& report, double width);

  double height() const { return cards_.empty() ? 0 : cards_.back().bottom(); }
  /// With too many cases for a mark each, a group is one bar with a sliver for each case.
  bool isDense() const { return dense_; }

  QRectF card(std::size_t group) const { return cards_[group]; }
  QRectF title(std::size_t group) const;
  /// What holds the group's marks or slivers.
  QRectF lane(std::size_t group) const;
  /// Beside a bar, for its count.
  QRectF count(std::size_t group) const;
  QRectF rectOf(std::size_t index) const;

  std::size_t groupOf(std::size_t index) const;
  /// The nearest case of the card at this point. In a bar, that is a failure if there is one.
  std::optional<std::size_t> caseAt(QPointF point) const;

private:
  const check::Report& report_;
  bool dense_;
  std::vector<QRectF> cards_;
};

} // namespace katascope
