#include "core/poker/Census.h"

#include "core/kata/Text.h"
#include "core/poker/Wording.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <ranges>

namespace katascope::poker {
namespace {

/// A hand is its three lowest cards, which fill the lanes, and the others, which a batch shares.
class CensusTaker {
public:
  CensusTaker(BatchRules rules, const std::function<bool()>& cancelled)
      : rules_(rules), cancelled_(cancelled), census_{rules.size} {
    // In this order, the triples below any card come before all others.
    int count = 0;
    for (int top = 0; top < deckSize; ++top) {
      triplesBelow_[top] = count;
      for (int middle = 0; middle < top; ++middle) {
        for (int low = 0; low < middle; ++low, ++count) {
          triples_.resize(count / batchSize + 1);
          triples_.back().put(count % batchSize,
                              masksOf(std::array{Card::at(top), Card::at(middle), Card::at(low)}));
        }
      }
    }
  }

  std::optional<Census> take() {
    if (!share({}, static_cast<int>(rules_.size) - 3, deckSize)) {
      return std::nullopt;
    }
    flush();
    return census_;
  }

private:
  /// Adds `missing` more shared cards in every way, all below the card at `limit`.
  bool share(SuitMasks shared, int missing, int limit) {
    if (missing == 0) {
      rankTriples(shared, triplesBelow_[limit]);
      return true;
    }
    if (missing == 2 && cancelled_ && cancelled_()) {
      return false;
    }
    for (int index = 0; index < limit; ++index) {
      const Card card = Card::at(index);
      SuitMasks more = shared;
      more[indexOf(card.suit)] |= static_cast<Lane>(1 << card.value());
      if (!share(more, missing - 1, index)) {
        return false;
      }
    }
    return true;
  }

  void rankTriples(SuitMasks shared, int count) {
    for (int done = 0; done < count; done += batchSize) {
      rankBatch(triples_[done / batchSize], shared, rules_, strengths_);
      if (count - done < batchSize) {
        std::ranges::fill(std::span(strengths_.category).subspan(count - done), noCategory);
      }
      tally();
    }
  }

  // A byte for each lane and category lets the compiler count many hands at once.
  void tally() {
    const std::array<Category, batchSize> found = strengths_.category;
    for (const Category category : allCategories) {
      auto& counts = laneCounts_[indexOf(category)];
      for (int lane = 0; lane < batchSize; ++lane) {
        counts[lane] += static_cast<std::uint8_t>(found[lane] == category);
      }
    }
    if (++batchesTallied_ == 255) {
      flush();
    }
  }

  void flush() {
    for (int category = 0; category < categoryCount; ++category) {
      census_.counts[category] +=
          std::accumulate(laneCounts_[category].begin(), laneCounts_[category].end(), 0U);
    }
    laneCounts_ = {};
    batchesTallied_ = 0;
  }

  static constexpr auto noCategory = static_cast<Category>(categoryCount);

  StrengthBatch strengths_;
  std::array<std::array<std::uint8_t, batchSize>, categoryCount> laneCounts_{};
  int batchesTallied_ = 0;
  BatchRules rules_;
  const std::function<bool()>& cancelled_;
  Census census_;
  std::vector<HandBatch> triples_;
  std::array<int, deckSize> triplesBelow_{};
};

std::string fixedPoint(double number, int decimals) {
  std::array<char, 32> digits{};
  const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                 std::chars_format::fixed, decimals);
  return {digits.data(), end.ptr};
}

std::string tableRow(std::string name, const std::array<std::string, 3>& cells) {
  name.resize(15, ' ');
  for (const std::string& cell : cells) {
    name.append(cell.empty() ? 0 : 14 - cell.size(), ' ').append(cell);
  }
  return name + '\n';
}

} // namespace

std::uint64_t Census::hands() const {
  return std::reduce(counts.begin(), counts.end());
}

double Census::shareOf(Category category) const {
  return static_cast<double>(countOf(category)) / static_cast<double>(hands());
}

std::optional<Census> takeCensus(BatchRules rules, const std::function<bool()>& cancelled) {
  return CensusTaker(rules, cancelled).take();
}

std::string percentOf(double share) {
  int decimals = 1;
  for (double shown = share * 100; shown > 0 && shown < 1; shown *= 10) {
    ++decimals;
  }
  return fixedPoint(share * 100, decimals) + '%';
}

std::string jsonOf(const Census& census) {
  std::vector<std::string> entries;
  entries.reserve(categoryCount);
  for (const Category category : allCategories) {
    entries.push_back('"' + std::string(keyOf(category)) +
                      "\":" + std::to_string(census.countOf(category)));
  }
  return R"({"cards":)" + std::to_string(static_cast<int>(census.size)) + R"(,"hands":)" +
         std::to_string(census.hands()) + R"(,"categories":{)" + join(entries, ",") + "}}\n";
}

std::string tableOf(const Census& census) {
  std::string table = tableRow(std::to_string(static_cast<int>(census.size)) + " cards",
                               {"Hands", "Share", "One in"});
  for (const Category category : allCategories | std::views::reverse) {
    const double odds = 1 / census.shareOf(category);
    table += tableRow(capitalised(nameOf(category)),
                      {grouped(census.countOf(category)), percentOf(census.shareOf(category)),
                       odds < 100 ? fixedPoint(odds, 1) : grouped(std::llround(odds))});
  }
  return table + tableRow("All", {grouped(census.hands()), "", ""});
}

} // namespace katascope::poker
