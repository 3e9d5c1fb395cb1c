#include "widgets/poker/table/Sorting.h"

#include "widgets/stage/Motion.h"

#include <set>

namespace katascope {
namespace {

/// The longest rising run of the numbers, which need not be neighbours.
std::set<int> alreadyInOrder(const std::vector<int>& row) {
  std::vector<std::set<int>> endingAt;
  for (const int last : row) {
    std::set<int> best;
    for (const std::set<int>& run : endingAt) {
      best = *run.rbegin() < last && run.size() > best.size() ? run : best;
    }
    best.insert(last);
    endingAt.push_back(best);
  }
  return std::ranges::max(endingAt, {}, &std::set<int>::size);
}

} // namespace

std::vector<SortingCard> sortingAt(const std::vector<int>& from, const std::vector<int>& to,
                                   double fraction) {
  // Here a card is known by the slot that it is bound for.
  const auto count = static_cast<int>(from.size());
  std::vector<int> row(count);
  std::vector<SortingCard> bound(count);
  for (int card = 0; card < count; ++card) {
    row[from[card]] = to[card];
    bound[to[card]].slot = from[card];
  }
  const std::set<int> staying = alreadyInOrder(row);
  const auto slotOf = [](const std::vector<int>& order, int card) {
    return std::ranges::find(order, card) - order.begin();
  };

  // Each is lifted while the one before is put down.
  constexpr double stagger = 0.8;
  const double length =
      1 / std::max(1.6, 1 + stagger * static_cast<double>(count - 1 - std::ssize(staying)));
  double start = 0;
  for (int moving = 0; moving < count; ++moving) {
    if (staying.contains(moving)) {
      continue;
    }
    const std::vector<int> before = row;
    std::erase(row, moving);
    row.insert(row.begin() + (moving == 0 ? 0 : slotOf(row, moving - 1) + 1), moving);
    const double time = (fraction - start) / length;
    bound[moving].lifted = during(time, 0, 0.28) - during(time, 0.72, 0.999);
    for (int card = 0; card < count; ++card) {
      bound[card].slot +=
          static_cast<double>(slotOf(row, card) - slotOf(before, card)) * during(time, 0.18, 0.82);
    }
    start += length * stagger;
  }

  std::vector<SortingCard> cards(count);
  std::ranges::transform(to, cards.begin(), [&](int slot) { return bound[slot]; });
  return cards;
}

} // namespace katascope
