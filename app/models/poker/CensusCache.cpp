#include "app/models/poker/CensusCache.h"

#include <mutex>

namespace katascope {
namespace {

using namespace poker;

std::mutex censusMutex;
std::map<std::pair<HandSize, AceLow>, Census> takenCensuses;

} // namespace

BatchRules censusRulesFor(const Trace& trace) {
  BatchRules rules{.size = HandSize::Five, .aceLow = trace.aceLow()};
  for (const int seat : trace.deal().playing()) {
    if (trace.handAt(seat).cards.size() == Cards::capacity) {
      rules.size = HandSize::Seven;
    }
  }
  return rules;
}

std::optional<Census> knownCensus(BatchRules rules) {
  const std::scoped_lock lock(censusMutex);
  const auto found = takenCensuses.find({rules.size, rules.aceLow});
  return found == takenCensuses.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Census> sharedCensus(BatchRules rules, const std::function<bool()>& cancelled) {
  std::optional<Census> census = knownCensus(rules);
  census = census ? census : takeCensus(rules, cancelled);
  if (census) {
    const std::scoped_lock lock(censusMutex);
    takenCensuses.try_emplace({rules.size, rules.aceLow}, *census);
  }
  return census;
}

} // namespace katascope
