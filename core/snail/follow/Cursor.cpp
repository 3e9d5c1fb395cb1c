#include "core/snail/follow/Cursor.h"

#include <charconv>
#include <regex>
#include <set>

namespace katascope::snail {
namespace {

using trace::LoggedStep;
using trace::Position;
using trace::Scope;
using NamePair = std::pair<std::string, std::string>;

std::optional<int> numberIn(const Scope& scope, const std::string& name) {
  constexpr std::size_t mostDigits = 5;
  const trace::SharedValue value = valueIn(scope, name);
  if (!value || value->kind != trace::Value::Kind::Word || value->text.size() > mostDigits) {
    return std::nullopt;
  }
  int number = 0;
  const char* end = value->text.data() + value->text.size();
  const auto read = std::from_chars(value->text.data(), end, number);
  return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

std::optional<Position> positionIn(const Scope& scope, const NamePair& names) {
  const auto row = numberIn(scope, names.first);
  const auto column = numberIn(scope, names.second);
  return row && column ? std::optional(Position{*row, *column}) : std::nullopt;
}

/// The names in each `x[a][b]`.
std::set<NamePair> indexesIn(std::string_view source) {
  static const std::regex indexed(R"(\[ *(\w+)(?: as usize)? *\]\[ *(\w+)(?: as usize)? *\])");
  const std::string line(source.substr(0, 300));
  std::set<NamePair> pairs;
  for (std::sregex_iterator found(line.begin(), line.end(), indexed), end; found != end; ++found) {
    pairs.emplace(found->str(1), found->str(2));
  }
  return pairs;
}

std::set<NamePair> allPairsIn(const Scope& scope) {
  std::set<NamePair> pairs;
  for (const trace::Named& row : scope) {
    for (const trace::Named& column : scope) {
      pairs.emplace(row.name, column.name);
    }
  }
  return pairs;
}

/// Also gives the function that they are in.
std::optional<std::pair<std::string, NamePair>> cursorIn(const trace::Trace& trace,
                                                         const trace::Log& log) {
  constexpr int takesToTell = 8;
  std::set<NamePair> following;
  std::set<NamePair> written;
  std::string function;
  int takes = 0;
  for (Step step; step.index < std::ssize(log.steps); step = step.next()) {
    const LoggedStep& logged = log.steps[step.index];
    for (const trace::Piece& piece : trace.at(step).pieces) {
      if (!piece.cell) {
        continue;
      }
      if (takes++ == 0) {
        following = allPairsIn(logged.before);
        written = indexesIn(trace.sourceOf(trace.at(step)));
        function = logged.function();
      }
      std::erase_if(following, [&](const NamePair& names) {
        return positionIn(logged.before, names) != piece.cell &&
               positionIn(logged.variables, names) != piece.cell;
      });
    }
  }
  if (following.size() > 1 || takes < takesToTell) {
    std::erase_if(following, [&](const NamePair& names) { return !written.contains(names); });
  }
  return following.size() == 1 ? std::optional(std::pair(function, *following.begin()))
                               : std::nullopt;
}

} // namespace

void addCursor(trace::Trace& trace, const trace::Log& log, Size size) {
  const auto cursor = cursorIn(trace, log);
  std::optional<Position> last;
  for (std::size_t index = 0; index < log.steps.size(); ++index) {
    const LoggedStep& logged = log.steps[index];
    trace::TraceStep& step = trace.steps[index];
    if (cursor && logged.function() == cursor->first) {
      last = positionIn(logged.variables, cursor->second);
    }
    step.cursor = last;
    const bool isOff =
        !logged.raised.empty() || (step.pieces.size() == 1 && !step.pieces.front().cell);
    for (const NamePair& names : isOff ? indexesIn(trace.sourceOf(step)) : std::set<NamePair>()) {
      if (const auto asked = positionIn(logged.before, names);
          asked && !size.contains({asked->front(), asked->back()})) {
        step.cursor = asked;
      }
    }
  }
}

} // namespace katascope::snail
