#include "core/poker/Census.h"

#include "core/kata/Text.h"
#include "core/poker/Ranker.h"
#include "core/poker/Wording.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <ranges>

namespace katascope::poker {
namespace {

constexpr int flushLength = 5;

constexpr std::uint64_t choose(int from, int count) {
  std::uint64_t ways = count < 0 ? 0 : 1;
  for (int taken = 1; taken <= count; ++taken) {
    ways = ways * (from - taken + 1) / taken;
  }
  return ways;
}

/// Seven cards with a flush have no room for a full house or for four of a kind. So the cards of
/// that suit decide the category, whatever the others are.
void countFlushes(Census& census, AceLow aceLow, const Cards& suited = {}, int rank = 0) {
  const int others = static_cast<int>(census.size) - suited.size();
  if (suited.size() >= flushLength) {
    census.counts[indexOf(strengthOf(suited, aceLow).category())] +=
        suitCount * choose(deckSize - rankCount, others);
  }
  for (; rank < rankCount && others > 0; ++rank) {
    Cards more = suited;
    more.add(Card::at(rank * suitCount));
    countFlushes(census, aceLow, more, rank + 1);
  }
}

/// In how many ways some ranks can be given suits, by the number of clubs among them.
using Suitings = std::array<std::uint64_t, Cards::capacity + 2>;

/// Without a flush the ranks decide, so one hand is ranked for each choice of them.
void countOthers(Census& census, AceLow aceLow, const Cards& hand = {}, int rank = 0,
                 const Suitings& ways = {1}) {
  const int missing = static_cast<int>(census.size) - hand.size();
  if (missing == 0) {
    const std::uint64_t flushes = suitCount * std::reduce(ways.begin() + flushLength, ways.end());
    census.counts[indexOf(strengthOf(hand, aceLow).category())] +=
        std::reduce(ways.begin(), ways.end()) - flushes;
    return;
  }
  for (; rank < rankCount; ++rank) {
    Cards more = hand;
    for (int copies = 1; copies <= std::min(suitCount, missing); ++copies) {
      more.add(Card::at(rank * suitCount + more.size() % suitCount)); // Suits in turn: no flush.
      Suitings moreWays{};
      for (int clubs = 0; clubs <= hand.size(); ++clubs) {
        moreWays[clubs] += ways[clubs] * choose(suitCount - 1, copies);
        moreWays[clubs + 1] += ways[clubs] * choose(suitCount - 1, copies - 1);
      }
      countOthers(census, aceLow, more, rank + 1, moreWays);
    }
  }
}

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

Census takeCensus(HandSize size, AceLow aceLow) {
  Census census{size};
  countFlushes(census, aceLow);
  countOthers(census, aceLow);
  return census;
}

Census censusFor(const Trace& trace) {
  HandSize size = HandSize::Five;
  for (const int seat : trace.deal().playing()) {
    if (trace.handAt(seat).cards.size() == Cards::capacity) {
      size = HandSize::Seven;
    }
  }
  return takeCensus(size, trace.aceLow());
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
