#pragma once

#include "core/trace/Value.h"

#include <optional>
#include <string_view>

namespace katascope::trace {

constexpr std::size_t maxSteps = 20'000;

struct Named {
  std::string name;
  SharedValue value;

  bool operator==(const Named&) const = default;
};
using Scope = std::vector<Named>;

/// Null if there is none of this name.
SharedValue valueIn(const Scope& scope, std::string_view name);

/// A line that ran. One that calls the user's own code has a step as it calls, and another if it
/// does more once that has returned.
struct LoggedStep {
  std::string file{};
  int line = 0;
  /// The innermost of the functions that are under way, the running one last.
  std::vector<std::string> calls{};
  Scope before{};
  Scope variables{};
  std::string printed{};
  /// The function that it calls, and what that starts with.
  std::optional<std::string> callee{};
  Scope arguments{};
  /// May be null.
  SharedValue returned{};
  std::string raised{};

  const std::string& function() const { return calls.back(); }
};

/// What a tracer saw of one run.
struct Log {
  std::vector<LoggedStep> steps{};
  /// The program went on after the last step.
  bool isCut = false;
  bool lacksVariables = false;
};

/// From a tracer's events and the bytes that the program printed. It stops at a line that is no
/// event, as the last may be if the program was ended.
Log readLog(std::string_view events, std::string_view printed);

} // namespace katascope::trace
