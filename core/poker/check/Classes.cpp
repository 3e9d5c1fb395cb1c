#include "core/poker/check/Classes.h"

#include "core/poker/Ranker.h"

#include <algorithm>
#include <map>
#include <set>

namespace katascope::poker {
namespace {

/// Fills the places from this one on, in every way in which the values never rise.
void addClasses(std::map<Strength, Pattern>& classes, Pattern pattern, int place, AceLow aceLow) {
  if (place < handSize) {
    const int highest = place == 0 ? valueOf(Rank::Ace) : pattern.values[place - 1];
    for (pattern.values[place] = 2; pattern.values[place] <= highest; ++pattern.values[place]) {
      addClasses(classes, pattern, place + 1, aceLow);
    }
    return;
  }
  if (pattern.values.front() != pattern.values.back()) {
    classes.emplace(strengthOf(pattern.plainHand(), aceLow), pattern);
  }
  if (std::ranges::adjacent_find(pattern.values) == pattern.values.end()) {
    pattern.suited = true;
    classes.emplace(strengthOf(pattern.plainHand(), aceLow), pattern);
  }
}

} // namespace

std::vector<Pattern> allClasses(AceLow aceLow) {
  std::map<Strength, Pattern> byStrength;
  addClasses(byStrength, {}, 0, aceLow);
  std::vector<Pattern> classes;
  classes.reserve(byStrength.size());
  for (const auto& [strength, pattern] : byStrength) {
    classes.push_back(pattern);
  }
  return classes;
}

bool canMeet(const Pattern& one, const Pattern& other) {
  return std::ranges::all_of(one.values, [&](int value) {
    return std::ranges::count(one.values, value) + std::ranges::count(other.values, value) <=
           suitCount;
  });
}

std::vector<std::pair<Pattern, Pattern>> neighbouringClasses(AceLow aceLow) {
  const std::vector<Pattern> classes = allClasses(aceLow);
  const auto count = static_cast<int>(classes.size());
  std::set<std::pair<int, int>> places;
  for (int place = 0; place < count; ++place) {
    for (const int way : {-1, 1}) {
      for (int other = place + way; other >= 0 && other < count; other += way) {
        if (canMeet(classes[place], classes[other])) {
          places.insert(std::minmax(place, other));
          break;
        }
      }
    }
  }
  std::vector<std::pair<Pattern, Pattern>> pairs;
  pairs.reserve(places.size());
  for (const auto& [weaker, stronger] : places) {
    pairs.emplace_back(classes[weaker], classes[stronger]);
  }
  return pairs;
}

} // namespace katascope::poker
