#pragma once

#include "app/models/KataInfo.h"
#include "app/models/record/Commands.h"

namespace katascope::practice {

constexpr QLatin1StringView setupName("katascope.json");

/// What a project's katascope.json holds. docs/practising.md has the format.
struct Setup {
  /// Without `solve` it may be any kata at all.
  QString kata{};
  QString language{};
  QString build{};
  QString test{};
  QString report{};
  QString solve{};
  std::optional<int> timeout{};
  /// Those of the kata's check.
  Options options{};
  /// Files that the story keeps and does not show.
  std::vector<std::string> hidden{};
  OtherKeys otherKeys{};

  bool operator==(const Setup&) const = default;
};

Result<Setup> parseSetup(std::string_view text);
/// A refusal names the file.
Result<Setup> readSetup(const QString& folder);
Result<void> saveSetup(const QString& folder, const Setup& setup);
bool hasSetup(const QString& folder);

/// Refuses a setup that could not work. The kata is looked for only if there is a score.
Result<record::Commands> commandsOf(const Setup& setup, KataFinder findKata);

/// Whether the user has agreed to run just these commands in just this folder.
bool isApproved(const QString& folder, const Setup& setup);
void storeApproval(const QString& folder, const Setup& setup);

} // namespace katascope::practice
