#include "core/snail/follow/Growth.h"

#include "core/snail/check/SnailChecker.h"

#include <algorithm>

namespace katascope::snail {
namespace {

using trace::History;
using trace::Value;

struct Listed {
  Step step;
  Values values;
};
using Lists = std::vector<Listed>;

bool isFlat(const Value& value) {
  return value.isList() && std::ranges::none_of(value.items, &Value::isCollection);
}

std::optional<Rows> rowsIn(const Value& value) {
  if (!value.isList() || !std::ranges::all_of(value.items, isFlat)) {
    return std::nullopt;
  }
  Rows rows;
  for (const Value& row : value.items) {
    std::ranges::transform(row.items, std::back_inserter(rows.emplace_back()), &Value::text);
  }
  return rows;
}

/// Also if it was too long for the tracer, and ends in "…".
bool holdsGrid(const History::State& state, const Rows& grid) {
  const auto rows = rowsIn(*state.value);
  return rows == grid || (!state.value->items.empty() && state.value->items.back().text == "…" &&
                          state.value->items.front().isList());
}

/// What comes before it, such as a call that was left in for a trial, is of another grid.
Step firstStepWith(const Rows& grid, std::span<const History> histories) {
  std::optional<Step> first;
  for (const History& history : histories) {
    const auto given = std::ranges::find_if(
        history.states, [&](const History::State& state) { return rowsIn(*state.value) == grid; });
    if (given != history.states.end()) {
      first = std::min(first.value_or(given->step), given->step);
    }
  }
  return first.value_or(Step());
}

bool standsAt(const Values& part, const Values& whole, std::size_t place) {
  return place + part.size() <= whole.size() &&
         std::ranges::equal(part, std::span(whole).subspan(place, part.size()));
}

/// An array that is made at its full size is filled from the front.
void dropUnfilled(Lists& lists) {
  const Values blank = lists.front().values;
  if (lists.size() > 1 && !blank.empty() &&
      std::ranges::count(blank, blank.front()) == std::ssize(blank) &&
      lists.back().values.size() == blank.size()) {
    for (Listed& list : lists) {
      while (!list.values.empty() && list.values.back() == blank.front()) {
        list.values.pop_back();
      }
    }
  }
}

/// Empty for what never holds a list of values.
Lists listsIn(const History& history, Step start) {
  constexpr std::size_t mostValues = 2'000'000;
  Lists lists;
  std::size_t total = 0;
  for (const auto& [step, value] : history.states) {
    if ((history.isStream() || value->isList() || value->kind == Value::Kind::Text) &&
        total < mostValues && step >= start) {
      Values values = history.isStream() && !lists.empty() ? lists.back().values : Values();
      std::ranges::move(valuesIn(printedFormOf(*value)), std::back_inserter(values));
      std::erase(values, "…");
      total += values.size();
      lists.push_back({step, std::move(values)});
    }
  }
  if (!lists.empty() && !history.isStream()) {
    dropUnfilled(lists);
  }
  return lists;
}

/// It holds the answer's start or, in a recursion, goes on from where its caller's list ends.
std::vector<Step> stepsOf(const Lists& lists, const Values& answer) {
  std::vector<Step> steps;
  std::size_t start = 0;
  for (const auto& [step, values] : lists) {
    for (const std::size_t place : {std::size_t{0}, start, steps.size()}) {
      if (place + values.size() > steps.size() && standsAt(values, answer, place)) {
        steps.resize(place + values.size(), step);
        start = place;
        break;
      }
    }
  }
  return steps;
}

/// What has left the grid, for as long as that is just what the answer starts with.
std::vector<Step> stepsOf(const std::vector<Standing>& standings, const Rows& grid,
                          const Values& answer) {
  std::vector<Step> steps;
  for (const auto& [step, rows] : standings) {
    std::multiset<std::string> gone;
    for (const Values& row : grid) {
      gone.insert(row.begin(), row.end());
    }
    for (const Values& row : rows) {
      std::ranges::for_each(row, [&](const std::string& value) { gone.extract(value); });
    }
    if (gone.size() > steps.size() && gone.size() <= answer.size() &&
        std::ranges::is_permutation(gone, std::span(answer).first(gone.size()))) {
      steps.resize(gone.size(), step);
    }
  }
  return steps;
}

std::size_t countOfChanges(std::vector<Step> steps) {
  return steps.size() - std::ranges::unique(steps).size();
}

/// JavaScript reads past the edge with no fault, and prints nothing for what it got.
Values withoutBlanks(Values values) {
  std::erase(values, "undefined");
  return values;
}

bool growsFromGrid(const Lists& lists, const Rows& grid) {
  const auto isCell = [&](const std::string& value) {
    return std::ranges::any_of(
        grid, [&](const Values& row) { return std::ranges::count(row, value) > 0; });
  };
  const Values& last = lists.back().values;
  return lists.size() > 1 && std::ranges::all_of(withoutBlanks(last), isCell) &&
         std::ranges::all_of(lists,
                             [&](const Listed& one) { return standsAt(one.values, last, 0); });
}

} // namespace

std::vector<Standing> standingsIn(std::span<const History> histories, const Rows& grid) {
  std::vector<Standing> most;
  for (const History& history : histories) {
    const auto given = std::ranges::find_if(
        history.states, [&](const History::State& state) { return rowsIn(*state.value) == grid; });
    std::vector<Standing> standings;
    for (const auto& [step, value] : std::span(given, history.states.end())) {
      const auto rows = rowsIn(*value);
      if (rows && !history.isStream() &&
          *rows != (standings.empty() ? grid : standings.back().rows)) {
        standings.push_back({step, *rows});
      }
    }
    most = standings.size() > most.size() ? standings : most;
  }
  return most;
}

Growth growthIn(std::span<const History> histories, const Rows& grid,
                const std::optional<Values>& answer) {
  Growth best{answer.value_or(Values())};
  const Step start = firstStepWith(grid, histories);
  std::pair<bool, std::size_t> bestMerit;
  for (const History& history : histories) {
    const Lists lists = holdsGrid(history.states.front(), grid) ? Lists() : listsIn(history, start);
    if (lists.empty() || (!answer && (history.isStream() || !growsFromGrid(lists, grid)))) {
      continue;
    }
    const auto whole = std::ranges::find_if(
        lists, [&](const Listed& list) { return withoutBlanks(list.values) == answer; });
    const bool becomesIt = whole != lists.end();
    Growth growth{becomesIt ? whole->values : answer.value_or(lists.back().values)};
    growth.steps = stepsOf(lists, growth.answer);
    const std::size_t changes = countOfChanges(growth.steps);
    // A list that never is the whole answer must grow twice, or it may be just the top row.
    const std::pair merit(becomesIt && changes > 1, changes);
    if ((becomesIt || !answer || changes > 1) && merit > bestMerit) {
      bestMerit = merit;
      best = std::move(growth);
    }
  }
  if (answer && bestMerit.second < 2) {
    const std::vector<Step> steps = stepsOf(standingsIn(histories, grid), grid, *answer);
    best = countOfChanges(steps) > bestMerit.second ? Growth{*answer, steps} : best;
  }
  return best;
}

} // namespace katascope::snail
