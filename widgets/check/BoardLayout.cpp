#include "widgets/check/BoardLayout.h"

#include "widgets/check/CaseMark.h"

namespace katascope {
namespace {

constexpr double cardHeight = 46;
constexpr double cardGap = 5;
constexpr double cardPadding = 9;
constexpr double narrowestBarCard = 140;
constexpr double countWidth = 52;
constexpr std::size_t mostMarks = 26;

double cardWidthFor(const check::Report::Group& group) {
  const QFontMetricsF metrics(fontOf(Face::Sans, BoardLayout::fontSize));
  return 2 * cardPadding +
         std::max({metrics.horizontalAdvance(QString::fromStdString(group.title)) + 2,
                   static_cast<double>(group.count) * caseMarkPitch, countWidth});
}

} // namespace

BoardLayout::BoardLayout(const check::Report& report, double width)
    : report_(report), dense_(std::ranges::any_of(report.groups, [](const auto& group) {
        return group.count > mostMarks;
      })) {
  const double columns =
      std::clamp(std::floor((width + cardGap) / (narrowestBarCard + cardGap)), 1.0,
                 std::max(1.0, std::ceil(static_cast<double>(report.groups.size()) / 2)));
  std::size_t rowStart = 0;
  // Marks' cards share out what is left of their row. Bars' cards stay in columns.
  const auto endRow = [&] {
    const double extra =
        dense_ ? 0
               : (width - cards_.back().right()) / static_cast<double>(cards_.size() - rowStart);
    for (double shift = 0; rowStart < cards_.size(); ++rowStart, shift += extra) {
      cards_[rowStart].adjust(shift, 0, shift + extra, 0);
    }
  };
  QPointF next;
  for (const check::Report::Group& group : report.groups) {
    const double wanted =
        dense_ ? (width + cardGap) / columns - cardGap : std::min(width, cardWidthFor(group));
    if (next.x() > 0 && next.x() + wanted > width + 0.5) {
      endRow();
      next = {0, next.y() + cardHeight + cardGap};
    }
    cards_.emplace_back(next, QSizeF(wanted, cardHeight));
    next.rx() += wanted + cardGap;
  }
  if (!cards_.empty()) {
    endRow();
  }
}

QRectF BoardLayout::title(std::size_t group) const {
  return cards_[group].adjusted(cardPadding, 3, -cardPadding, 21 - cardHeight);
}

QRectF BoardLayout::lane(std::size_t group) const {
  const QRectF card = cards_[group];
  return {card.left() + cardPadding, card.top() + 22,
          card.width() - 2 * cardPadding - (dense_ ? countWidth : 0), caseMarkSize};
}

QRectF BoardLayout::count(std::size_t group) const {
  return {lane(group).topRight(), QSizeF(countWidth, caseMarkSize)};
}

QRectF BoardLayout::rectOf(std::size_t index) const {
  const std::size_t group = groupOf(index);
  const QRectF room = lane(group);
  const double share = room.width() / static_cast<double>(report_.groups[group].count);
  const double pitch = dense_ ? share : std::min<double>(share, caseMarkPitch);
  return {room.left() + pitch * static_cast<double>(index - report_.groups[group].first),
          room.top(), dense_ ? pitch : pitch * caseMarkSize / caseMarkPitch, room.height()};
}

std::size_t BoardLayout::groupOf(std::size_t index) const {
  const auto after =
      std::ranges::upper_bound(report_.groups, index, {}, &check::Report::Group::first);
  return after - report_.groups.begin() - 1;
}

std::optional<std::size_t> BoardLayout::caseAt(QPointF point) const {
  const auto card =
      std::ranges::find_if(cards_, [&](const QRectF& one) { return one.contains(point); });
  if (card == cards_.end()) {
    return std::nullopt;
  }
  const check::Report::Group& group = report_.groups[card - cards_.begin()];
  const auto distance = [&](std::size_t index) {
    return std::pair(dense_ && !report_.cases[index].failed(),
                     std::abs(rectOf(index).center().x() - point.x()));
  };
  std::size_t nearest = group.first;
  for (std::size_t index = group.first; index < group.first + group.count; ++index) {
    nearest = distance(index) < distance(nearest) ? index : nearest;
  }
  return nearest;
}

} // namespace katascope
