#pragma once

#include "core/kata/Options.h"
#include "core/kata/json/OtherKeys.h"

#include <nlohmann/json_fwd.hpp>

namespace katascope::story {

/// How a project is built, tested and scored: the keys of katascope.json, the flags of `record`,
/// and what a story remembers of them. docs/practising.md has the format. Any may be empty.
struct Commands {
  static constexpr double usualTimeout = 60;
  static constexpr double shortestTimeout = 0.05;
  static constexpr double longestTimeout = 3600;

  /// Without `solve` it may be any kata at all.
  std::string kata{};
  std::string language{};
  std::string build{};
  std::string test{};
  /// A glob of the reports that `test` writes.
  std::string report{};
  std::string solve{};
  /// Answers as `solve` does, but many cases from one process.
  std::string serve{};
  /// In seconds, for each of `build` and `test`.
  std::optional<double> timeout{};
  /// Those of the kata's check.
  Options options{};
  /// Files and folders that a practice's story keeps and does not show.
  std::vector<std::string> hidden{};
  /// A file of cases to score by, in place of a kata's.
  std::string cases{};
  /// What the user calls this pair.
  std::string who{};
  OtherKeys otherKeys{};

  /// In small letters. Empty where a file of cases has its place.
  std::string scoredKata() const;
  bool hides(std::string_view file) const;
  bool isEmpty() const { return build.empty() && test.empty() && solve.empty(); }
  double seconds() const { return timeout.value_or(usualTimeout); }
  bool operator==(const Commands&) const = default;
};

/// Whether the file is the one of this name, or is in a folder of this name.
bool isAtOrBelow(std::string_view file, std::string_view name);

Result<Commands> readCommands(const nlohmann::ordered_json& object);
nlohmann::ordered_json commandsJson(const Commands& commands);

/// These two are for the text of katascope.json.
Result<Commands> parseCommands(std::string_view text);
std::string writeCommands(const Commands& commands);

} // namespace katascope::story
